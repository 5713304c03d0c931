import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, describeRules } from "cuttle-rules";
import { fromToml, importRows, readRecords, toToml } from "cuttle-rules/files";

import { at, file } from "./support.js";

const FIXTURES = "crates/cuttle-serde/tests/fixtures";

test("the first release's records open in every form", () => {
  for (const name of ["record.json", "records.jsonl", "records.bin"]) {
    const { records, leftOut } = readRecords(file(`${FIXTURES}/v1/${name}`));
    assert.deepEqual(leftOut, []);
    for (const record of records)
      assert.deepEqual(Game.fromRecord(record).toRecord(record.tags), record);
  }
});

test("an illegal game is left out, and a file of no records is refused", () => {
  const good = at("hand1=7D").toRecord({ player1: "प्रिया" });
  const text = [good, { ...good, moves: ["pass"] }, good]
    .map((it) => JSON.stringify(it))
    .join("\r\n");
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const content of [text, utf16, new Uint8Array(utf16).buffer]) {
    const { records, leftOut } = readRecords(content);
    assert.deepEqual(records, [good, good]);
    assert.deepEqual(
      leftOut.map(({ code, fields }) => [code, fields.line]),
      [["record.illegalMove", 2]],
    );
  }
  assert.throws(() => readRecords(""), { code: "file.empty" });
  assert.throws(() => readRecords(undefined), TypeError);
});

test("a line that is cut off is reported, and the others are read", () => {
  const line = JSON.stringify(at("hand1=7D").toRecord());
  const { records, leftOut } = readRecords(
    [line, line.slice(0, 60), line, line.slice(0, -9)].join("\n"),
  );
  assert.equal(records.length, 2);
  assert.deepEqual(
    leftOut.map(({ code, fields }) => [code, fields.line]),
    [
      ["file.cutOff", 2],
      ["file.cutOff", 4],
    ],
  );
});

test("a rule set means the same as an object and as TOML", () => {
  const { table } = describeRules({ name: "x", deal: [6, 6] });
  assert.deepEqual(table, fromToml('name = "x"\ndeal = [6, 6]'));
  assert.deepEqual(table.oneoffs, describeRules("classic").table.oneoffs);
  assert.throws(() => toToml({ ...table, name: "classic" }), { code: "table.shippedName" });
});

test("each of PostgreSQL's exports gives the same games", () => {
  const expected = readRecords(file(`${FIXTURES}/postgres/games.jsonl`)).records;
  for (const name of ["copy.csv", "pg_dump.sql", "psql.txt"]) {
    assert.deepEqual(importRows(file(`${FIXTURES}/postgres/${name}`)).records, expected, name);
  }
  const { records } = importRows(file(`${FIXTURES}/postgres/copy.csv`), "cuttle-cards-1-0-1");
  assert.deepEqual(new Set(records.map(({ rules }) => rules)), new Set(["cuttle-cards-1-0-1"]));
});

test("house rules are read and written", () => {
  const rules = fromToml(file("examples/double-nines.toml"));
  assert.equal(describeRules(rules).table.oneoffs[9].count, 2);
  assert.deepEqual(fromToml(toToml(rules)), rules);
  assert.throws(
    () => fromToml('name = "mine"\ndael = [5, 5]'),
    ({ code, fields: { known, ...fields } }) => {
      assert.deepEqual(
        [code, fields],
        ["table.unknownKey", { key: "dael", line: 2, nearest: "deal" }],
      );
      return known.includes("deal");
    },
  );
  assert.throws(() => fromToml(`name = "mine"${" ".repeat(1 << 20)}`), { code: "table.tooLarge" });
});

test("a game whose rules cannot be told is left out, with advice that works", () => {
  const [header, ...rows] = String(file("crates/cuttle-serde/tests/fixtures/postgres/copy.csv"))
    .trim()
    .split("\n");
  const undated = [header.replace("createdAt", "began"), ...rows].join("\n");
  const [{ code, message }] = importRows(undated).leftOut;
  assert.deepEqual([code, message.includes("pass `rules`")], ["row.noVersion", true]);
  assert.ok(importRows(undated, "cuttle-cards").records.length > 0);
});
