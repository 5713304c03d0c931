import assert from "node:assert/strict";

import { readRecords } from "cuttle-rules/files";

import { file } from "../package/support.js";
import { BOTH, LOST, pageTest, played, seated } from "./support.js";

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
  await tab.sees(
    /Blunder Missed win in 1 You draw Q\..*Played: Draw.*Better: 7 for points win in 1/,
    ".verdict",
  );
  await tab.sees(/\bwins?\b/, ".reason > p");
  assert.equal(await place(), before);
  assert.equal(await page.locator("[data-card=TS]").count(), 0);
  await tab.audit("review");
  await tab.press(page.getByLabel("Show the hidden cards"));
  await page.locator(".hand.far [data-card=TS]").waitFor();

  // Neither try is kept, since no move is made in it, and Back comes to the same move.
  await tab.press(tab.button("Try this move again"));
  await tab.sees("Your turn");
  await page.goBack();
  await page.locator(".hand.far [data-card=TS]").waitFor();
  await tab.press(tab.button("Start"));
  await tab.press(page.locator(".costliest button").first());
  await tab.sees(/^5You draw Q\. Missed win in 1\.Blunder, −\d+%$/, ".costliest [aria-current]");
  await tab.inSight(".board", ".verdict h2");
  await tab.press(tab.button("Try this move again"));
  await tab.press(tab.button("Show the better move"));
  await tab.sees("7 for points", ".hint");
  await tab.picture("try-again");
  assert.equal(await page.locator(".card.hinted").getAttribute("data-card"), "7S");
  const again = await tab.record();
  assert.deepEqual([again.moves, again.tags.assisted], [LOST.moves().slice(0, 4), "true"]);

  await tab.press(tab.link("Review"));
  assert.deepEqual(await tab.texts(".outcome"), ["Lost"]);
  await tab.press(tab.link("Play"));
  await tab.make("points 7S");
  await tab.press(tab.link("Review"));
  assert.deepEqual(await tab.texts(".score-table tbody tr:first-child td"), ["0", "0", "1"]);
  await tab.audit("games");
  const { records } = readRecords(await tab.download("Download all"));
  assert.deepEqual(new Set(records.map(({ ending }) => ending)), new Set(["won 2", "won 1"]));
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
    for (const [name, content, message, type] of [
      ["empty.json", "", /empty/],
      ["cat.png", "\x89PNG\r\n\x1a\n", /it is a picture, and holds no games/, "image/png"],
      ["cut.json", line.slice(0, -20), /cut off/],
      ["newer.json", line.replace('"version":1', '"version":2'), /newer release/],
      ["rows.csv", String(rows).replace("gameId", "game"), /gameId/],
      ["illegal.jsonl", `${line}\n${line.replace('"draw"', '"pass"')}`, /1 of 2.*line 2/],
    ]) {
      await tab.upload(name, content, type);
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
    await tab.sees("น้ำ plays 10 for points.", ".steps");
    assert.equal(await page.locator("main img").count(), 0);

    await tab.press(page.getByRole("link", { name: "Review", exact: true }));
    await tab.upload(
      "friends.json",
      JSON.stringify(LOST.toRecord({ player1: "human", player2: "human" })),
    );
    await tab.sees("Player 2 reaches their goal", ".steps");
  },
);

pageTest("a file's games are in sight, and Back keeps to the right ones", BOTH, async (tab) => {
  const { page } = tab;
  const many = (name, count) =>
    Array.from({ length: count }, (_, index) =>
      JSON.stringify(played("", ["draw"]).toRecord({ player1: `${name} ${index + 1}` })),
    ).join("\n");
  const own = Array.from({ length: 12 }, (_, index) => [`cuttle/1/game/${index}`, LOST.toRecord()]);
  await tab.open("#/review", Object.fromEntries(own));
  await tab.upload("club.jsonl", many("Ann", 40));
  await tab.sees("Classic · 1 moveReview", ".file li");
  await tab.inSight(".file li");
  await tab.press(tab.button("Show more of the 40 games"));
  await tab.press(page.locator(".file a").last());
  await tab.sees("Ann 40", ".plate");
  await tab.inSight(".board");
  const ann = await tab.hash();
  await page.goBack();
  await tab.inSight(".file li:nth-child(40)");

  await tab.upload("other.jsonl", many("Bo", 40));
  await tab.sees("other.jsonl", ".file");
  await tab.go(ann);
  await tab.sees("Ann 40", ".plate");

  // This file is still being read when the person goes into a review.
  await tab.go("#/review");
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.job !== "open") return send.call(this, request);
      window.finish = () =>
        new Promise((done) => {
          this.addEventListener("message", ({ data }) => data.id === request.id && done());
          send.call(this, request);
        });
    };
  });
  await tab.upload("large.jsonl", many("Cy", 2));
  await tab.go("#/review?game=1");
  await page.evaluate(() => window.finish());
  assert.equal(await tab.hash(), "#/review?game=1");
  await page.goBack();
  await tab.sees("large.jsonl", ".file");
});

pageTest(
  "the list has local days and a score for each rule set, and a game is played again alike",
  BOTH,
  async (tab) => {
    const { page } = tab;
    const conceded = played("rules=beamer hand1=2C");
    conceded.concede(2);
    const tags = { player1: "level:1", player2: "human", date: "2026-12-27" };
    await tab.open("#/review", {
      "cuttle/1/game/2026-12-27T20:00:00.000Z-a": LOST.toRecord({
        ...seated(LOST)["cuttle/1/game/a"].tags,
        date: tags.date,
      }),
      "cuttle/1/game/b": conceded.toRecord(tags),
      "cuttle/1/current": "b",
      "cuttle/1/choices": { rules: "classic", level: 5, seat: 1 },
    });
    await tab.sees("6 moves · 2026-12-28", ".games");
    const score = page.getByLabel("The rule set of the score");
    assert.deepEqual(await tab.texts("option:checked", score), ["All rule sets together"]);
    assert.deepEqual(await tab.texts(".score-table tbody tr:first-child td"), ["0", "0", "2"]);
    await score.selectOption("Beamer");
    assert.deepEqual(await tab.texts(".score-table tbody tr:first-child td"), ["0", "0", "1"]);

    await tab.press(tab.link("Play"));
    await page.evaluate(() => {
      const Real = Date;
      window.Date = class extends Real {
        constructor(time = "2027-01-05T20:00:00Z") {
          super(time);
        }
      };
    });
    await tab.press(tab.button("Play again"));
    const again = await tab.record();
    assert.deepEqual([again.rules, again.tags], ["beamer", { ...tags, date: "2027-01-06" }]);
  },
  { timezoneId: "Pacific/Auckland" },
);
