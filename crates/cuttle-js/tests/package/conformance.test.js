import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Game } from "cuttle-rules";
import { Solver } from "cuttle-rules/ai";
import { importRows } from "cuttle-rules/files";

const folder = process.env.CUTTLE_CONFORMANCE ?? "";
const skip = !existsSync(folder);
if (skip)
  console.log(
    "Skipped: the conformance data in JavaScript, since CUTTLE_CONFORMANCE names no folder",
  );
const read = (name) => readFileSync(join(folder, name), "utf8");
const cases = (name) =>
  read(`${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const GAMES = ["classic", "topdeck", "beamer", "cuttle-cards"].map((rules) => `games-${rules}`);

for (const name of ["server-games", "scenarios", ...GAMES]) {
  test(`${name} replays`, { skip }, () => {
    for (const { id, start, steps, end } of cases(name)) {
      const game = Game.fromPosition(start);
      const check = ({ status, legal }) =>
        assert.deepEqual([game.status(), game.legalMoves().sort()], [status, legal], id);
      for (const step of steps) {
        check(step);
        game.play(step.move);
        if (step.after !== null) assert.equal(game.position(), step.after, id);
      }
      if (end !== null) check(end);
    }
  });
}

test("positions are read or refused", { skip }, () => {
  for (const { position, canonical, names } of cases("notation").filter((it) => "position" in it)) {
    if (canonical) assert.equal(Game.fromPosition(position).position(), canonical);
    else
      assert.throws(
        () => Game.fromPosition(position),
        ({ message }) => message.toLowerCase().includes(names.toLowerCase()),
      );
  }
});

test("the site's rows give their games", { skip }, () => {
  const { records, leftOut } = importRows(read("rows.jsonl"));
  assert.deepEqual(leftOut, []);
  assert.deepEqual(
    records.map(({ tags, start, moves }) => [Number(tags.gameId), start, moves]),
    cases("rows-expected").map(({ gameId, start, moves }) => [gameId, start, moves]),
  );
});

test("endgames have their values", { skip }, () => {
  for (const line of read("endgames.tsv").trim().split("\n").slice(0, 10)) {
    const [position, value, moves] = line.split("\t");
    const game = Game.fromPosition(position);
    const solution = new Solver().solve(game);
    const mover = game.toMove();
    assert.equal(
      solution.outcome,
      { 1: `won ${mover}`, 0: "stalemate", "-1": `won ${3 - mover}` }[value],
    );
    assert.ok(moves.split(",").includes(solution.line[0]));
  }
});
