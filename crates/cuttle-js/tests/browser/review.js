import assert from "node:assert/strict";

import { readRecords } from "cuttle-rules/files";

import { file } from "../package/support.js";
import { BOTH, pageTest, played, seated } from "./support.js";

/** Player 1 could win with the 7 at move 5, draws instead, and loses. */
const LOST = played("hand1=3H,7C,7D,7S hand2=4D,9C,TC,TS stock=QH", [
  "points 7C",
  "points TC",
  "points 7D",
  "points 9C",
  "draw",
  "points TS",
]);

pageTest("a game just played is reviewed, and tried again", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open("", seated(LOST));
  await tab.press(page.getByRole("link", { name: "Review this game" }));
  await tab.sees("Accuracy");
  assert.equal((await page.locator(".chart polyline").getAttribute("points")).split(" ").length, 7);
  const place = () => tab.button("Next slip").evaluate((button) => button.offsetLeft);
  const before = await place();
  await page.getByRole("slider").fill("4");
  await tab.press(tab.button("Next move"));
  await tab.sees(/Blunder You draw Q\..*Better was 7 for points: sure win/, ".verdict");
  assert.equal(await place(), before);
  assert.equal(await page.locator("[data-card=TS]").count(), 0);
  await tab.audit("review");
  await tab.press(page.getByLabel("Show the hidden cards"));
  await page.locator(".hand.far [data-card=TS]").waitFor();

  await tab.press(tab.button("Try this move again"));
  await tab.sees("Your turn");
  const again = await tab.record();
  assert.deepEqual([again.moves, again.tags.assisted], [LOST.moves().slice(0, 4), "true"]);

  await tab.press(page.getByRole("link", { name: "Review" }));
  assert.deepEqual(await tab.texts(".score-table tbody tr:first-child td"), ["0", "0", "1"]);
  await tab.audit("games");
  const { records } = readRecords(await tab.download("Download all"));
  assert.deepEqual(new Set(records.map(({ ending }) => ending)), new Set(["won 2", "unfinished"]));
  assert.ok(records.every(({ tags }) => tags.player1 === "human" && tags.player2 === "level:1"));
});

pageTest(
  "records and exports are opened, and bad files get a message",
  ["desktop"],
  async (tab) => {
    const { page } = tab;
    await tab.open("#/review", seated(LOST));
    const before = await tab.stored();
    const rows = file("crates/cuttle-serde/tests/fixtures/postgres/copy.csv");
    const line = JSON.stringify(LOST.toRecord());
    for (const [name, content, message] of [
      ["empty.json", "", /empty/],
      ["cut.json", line.slice(0, -20), /cut off/],
      ["newer.json", line.replace('"version":1', '"version":2'), /newer release/],
      ["rows.csv", String(rows).replace("gameId", "game"), /gameId/],
      ["illegal.jsonl", `${line}\n${line.replace('"draw"', '"pass"')}`, /1 of 2.*line 2/],
    ]) {
      await tab.upload(name, content);
      await tab.sees(message, "[role=alert]");
    }
    assert.deepEqual(await tab.stored(), before);

    await tab.upload("site.csv", rows);
    await tab.press(page.locator(".panel", { hasText: "site.csv" }).getByRole("link").first());
    await tab.sees("Moves · cuttle.cards");
    await page.keyboard.press("ArrowRight");
    await tab.press(tab.button("Play on from here"));
    await page.getByLabel("This game").waitFor();
    assert.match((await tab.record()).rules, /^cuttle-cards/);

    await tab.press(page.getByRole("link", { name: "Review", exact: true }));
    const markup = '<img src=x onerror="throw 1">';
    await tab.upload(
      "named.json",
      JSON.stringify(LOST.toRecord({ player1: markup, player2: "น้ำ" })),
    );
    await tab.sees(markup, ".plate.near");
    await tab.sees("น้ำ", ".plate.far");
    assert.equal(await page.locator("main img").count(), 0);

    await tab.press(page.getByRole("link", { name: "Review", exact: true }));
    await tab.upload(
      "friends.json",
      JSON.stringify(LOST.toRecord({ player1: "human", player2: "human" })),
    );
    await tab.sees("Player 2 reaches their goal", ".steps");
  },
);
