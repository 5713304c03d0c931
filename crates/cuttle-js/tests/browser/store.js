import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { readRecords } from "cuttle-rules/files";

import { BOTH, ROOT, host, pageTest, played, seated } from "./support.js";

const fixture = (name) => JSON.parse(readFileSync(`${ROOT}/tests/fixtures/${name}.json`, "utf8"));
const [VERSION_1, VERSION_2] = [fixture("page-1"), fixture("page-2")];

pageTest("all that version 1 stored opens, and so does its link", ["desktop"], async (tab) => {
  const { page } = tab;
  await tab.open("", VERSION_1.store);
  await tab.sees("You play 9 for points.", ".log");
  await tab.sees("Level 4, with help");
  await tab.press(tab.button("New game"));
  assert.equal(await page.locator("dialog option:checked").textContent(), "Beamer");
  assert.deepEqual(await tab.texts("dialog label:has(input:checked)"), ["The bot", "2", "Random"]);
  await page.keyboard.press("Escape");

  await tab.press(page.getByRole("link", { name: "Review" }));
  assert.deepEqual(await tab.texts(".score-table tbody tr:nth-child(2) td"), ["1", "0", "1"]);
  const games = Object.entries(VERSION_1.store).flatMap(([key, value]) =>
    key.includes("/game/") ? value : [],
  );
  assert.deepEqual(readRecords(await tab.download("Download all")).records, games);

  await tab.press(page.getByRole("link", { name: "House rules" }));
  await tab.sees("1 rule differs from cuttle.cards");
  await page.goto(host.url + VERSION_1.link);
  await tab.sees("Legal.", ".ruling");
  await page.locator(".field.far [data-card=JH]").waitFor();
});

pageTest(
  "house rules that were kept under a shipped name get another",
  ["desktop"],
  async (tab) => {
    const { base, table } = VERSION_1.store["cuttle/1/house-rules"];
    const rules = { ...table, name: "classic" };
    await tab.open("", {
      "cuttle/1/house-rules": { base, table: rules },
      "cuttle/1/choices": { rules, level: 1, seat: 1 },
    });
    await tab.press(tab.button("New game"));
    assert.deepEqual(await tab.texts("dialog option:checked"), ["my-classic (your house rules)"]);
  },
);

pageTest(
  "offers, house rules, a streak, a try and the links that were sent open",
  ["desktop"],
  async (tab) => {
    const { page } = tab;
    await tab.open("", VERSION_2.store);
    await tab.press(tab.button("Show the better move"));
    await tab.sees("7 for points", ".hint");
    await tab.press(tab.button("New game"));
    assert.equal(await page.getByLabel("Who deals").inputValue(), "Bo");
    await page.keyboard.press("Escape");

    await tab.press(tab.link("Review"));
    await tab.press(tab.link("Resume"));
    await tab.sees("Pass the device to BoAnn offers a stalemate.", ".curtain");
    await tab.press(tab.link("House rules"));
    assert.deepEqual(await tab.texts("option", page.getByLabel("Your rule sets")), ["half", "six"]);
    assert.equal(await page.getByLabel("5: Count").inputValue(), "2.");
    await tab.press(tab.link("Puzzles"));
    await tab.sees("Streak 3 Best 5");
    await tab.sees("Win in 2 · cuttle.cards");
    assert.equal(await tab.hash(), VERSION_2.store["cuttle/1/puzzles"].open);
    await tab.go(VERSION_2.link);
    await tab.sees("higher suit wins", ".ruling");
  },
);

pageTest("what cannot be read is left as it is", ["desktop"], async (tab) => {
  const damaged = {
    "cuttle/1/current": "b",
    "cuttle/1/game/b": { version: 2, future: true },
    "cuttle/1/house-rules": 7,
    "cuttle/1/choices": { rules: "none" },
    "cuttle/2/game/c": {},
    "cuttle/1/house/d": { version: 2 },
  };
  await tab.open("", damaged);
  await tab.sees("Your turn");
  await tab.press(tab.page.getByRole("link", { name: "Review" }));
  await tab.sees("left as they are: 1", "[role=alert]");
  const stored = await tab.stored();
  for (const key of Object.keys(damaged).slice(1))
    assert.deepEqual(JSON.parse(stored[key]), damaged[key]);
});

pageTest("a full store gets a message, and loses no game", BOTH, async (tab) => {
  await tab.sit(played("hand1=2C hand2=QS"));
  await tab.asked();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.press(".pile[data-zone=stock]");
  await tab.sees("The bot", ".log .other");
  await tab.sees("store is full", "[role=alert]");
  await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await tab.inSight("[role=alert]");
  await tab.picture("full-store");
  const [record] = readRecords(await tab.download("Download your games")).records;
  assert.equal(record.moves[0], "draw");

  await tab.page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await tab.press(".pile[data-zone=stock]");
  await tab.page.getByRole("alert").waitFor({ state: "detached" });
  assert.deepEqual((await tab.record()).moves.slice(0, 2), record.moves);
});

pageTest("a second tab follows the game", ["desktop"], async (tab) => {
  await tab.open("", seated(played("hand1=2C hand2=QS")));
  const other = await tab.page.context().newPage();
  await other.goto(host.url);
  await other.locator(".pile[data-zone=stock]").click();
  await tab.sees("The bot", ".log .other");
  assert.equal((await tab.record()).moves.length, 2);
});
