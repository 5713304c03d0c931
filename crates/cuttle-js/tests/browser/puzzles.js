import assert from "node:assert/strict";

import { Game } from "cuttle-rules";
import { Prover } from "cuttle-rules/ai";

import { BOTH, pageTest, played, seated } from "./support.js";

const keysOf = (hash) => new URLSearchParams(hash.slice(hash.indexOf("?")));

/** Solves the puzzle on the table, each time with the last of the moves that win. */
async function solve(tab, view, turns) {
  const prover = new Prover();
  while (!view.ending) {
    const move = prover.winningMoves(view, turns).at(-1);
    await tab.make(move);
    ({ view, turnsLeft: turns } = prover.defend(view, turns, move));
  }
  await tab.sees("Solved", ".ending");
}

async function found(tab, turns) {
  await tab.sees(`Win in ${turns} · Beamer`);
  const keys = keysOf(await tab.hash());
  const game = Game.fromPosition(keys.get("at"));
  return game.view(game.toMove());
}

pageTest("puzzles are found, solved, refuted and counted", BOTH, async (tab) => {
  const { page } = tab;
  // The search begins at a seed that the test knows, so that it always takes as long.
  await page.route("**/worker-*.js", async (route) => {
    const body = await (await route.fetch()).text();
    const seeded = "crypto.getRandomValues = (words) => words.fill(1);";
    await route.fulfill({ contentType: "text/javascript", body: seeded + body });
  });
  const turns = tab.size === "phone" ? 2 : 3;
  const stored = { version: 1, rules: "beamer", turns, streak: 1, best: 1 };
  await tab.open("#/puzzles", { "cuttle/1/puzzles": stored });
  await tab.sees("Streak 1 Best 1");
  await tab.picture("puzzle-search");
  const view = await found(tab, turns);
  await tab.audit("puzzle");
  await solve(tab, view, turns);
  await tab.sees("Streak 2 Best 2");
  await tab.picture("puzzle-solved");

  // A second solution of the same one counts for nothing.
  await page.reload();
  await solve(tab, await found(tab, turns), turns);
  await tab.sees("Streak 2 Best 2");

  await tab.store({ "cuttle/1/puzzles": { ...stored, best: 2, open: await tab.hash() } });
  await tab.go("#/puzzles");
  await found(tab, turns);
  const winning = new Prover().winningMoves(view, turns);
  const wrong = view.legalMoves.findLast((move) => !winning.includes(move));
  await tab.make(wrong);
  await tab.sees("That lets the win go", ".ending");
  await tab.sees("Streak 0 Best 2");
  const { steps } = new Prover().defend(view, turns, wrong);
  assert.equal(await page.locator(".log li").count(), steps.length);
  await tab.audit("puzzle-refuted");
  await tab.press(tab.button("Solution"));
  await tab.sees(/That was the solution.*You reach your goal/, ".ending");
  await tab.press(tab.button("Try it again"));
  await tab.sees(`Win in ${turns} Your turn.`, ".question");
});

pageTest(
  "a missed win is tried as a puzzle, with what its player remembered",
  BOTH,
  async (tab) => {
    const { page } = tab;
    // The win is sure only to one who knows that the other's card is the Queen that was taken.
    const game = played("rules=cuttle-cards turn=2 hand1=5C,6C hand2=3D points1=TC scrap=QD", [
      "oneoff 3D",
      "resolve",
      "take QD",
      "draw",
    ]);
    game.concede(1);
    await tab.open("#/review?game=a&move=4", seated(game));
    await tab.sees("Missed win in 2", ".verdict");
    await tab.picture("review-missed");
    await tab.press(tab.link("Try it as a puzzle"));
    await tab.sees("Win in 2 · cuttle.cards");
    await page.locator(".hand.far [data-card=QD]").waitFor();
    const hash = await tab.hash();
    await tab.make("points 6C");
    await tab.sees("1 turn left", ".question");

    for (const [bad, message] of [
      [hash.slice(0, -20), "it is cut off"],
      [hash.replace("known=QD&", ""), "no forced win"],
      [hash.replace("turns=2", "turns=9"), "not a count of turns"],
    ]) {
      await tab.go(bad);
      await tab.sees(message, "[role=alert]");
    }
  },
);
