import assert from "node:assert/strict";

import { describeRules } from "cuttle-rules";
import { fromToml } from "cuttle-rules/files";

import { file } from "../package/support.js";
import { BOTH, pageTest, played, seated } from "./support.js";

const DOUBLE_NINES = fromToml(file("examples/double-nines.toml"));
const GIFT = {
  ...describeRules("classic").table,
  name: "gift",
  oneoffs: { T: { effect: "steal", picker: "opponent" } },
};
const SCRAP = "AD,2S,3H,4D,5H,6S,8H,9D,TS,JD,QS,KC";

/** The position, the moves that lead to the question, its heading, and the move that answers it. */
// prettier-ignore
const QUESTIONS = [
  ["turn=2 hand1=2C,5D,9S hand2=AC,4D points1=9C", ["oneoff AC"], "Counter it?", "counter 2C"],
  ["hand1=2C,6D hand2=2H permanents2=KH", ["oneoff 6D", "counter 2H"], "counters your", "resolve"],
  ["rules=cuttle-cards hand1=7C,3D stock=KD,9S points2=4H", ["oneoff 7C", "resolve"], "Play a card from the stock", "scuttle 9S 4H"],
  ["hand1=7C stock=JD", ["oneoff 7C", "resolve"], "Discard a card from the stock", "discard JD"],
  [`hand1=3C,7D scrap=${SCRAP}`, ["oneoff 3C", "resolve"], "Take a card from the scrap", "take KC"],
  ["turn=2 hand1=5C,6C,7C hand2=4D", ["oneoff 4D", "resolve"], "Discard 2 cards", "discard 6C"],
  ["rules=cuttle-cards hand1=5C,6C,7C", ["oneoff 5C", "resolve"], "before you draw", "discard 7C"],
  ["rules=beamer hand1=9C stock=AS,4D,QC", ["oneoff 9C", "resolve"], "leave on the stock", "return 4D"],
  ["rules=beamer hand1=TC hand2=4D,KS permanents1=8H", ["oneoff TC", "resolve"], "the bot's hand", "take KS"],
  ["turn=2 hand1=4D,KS hand2=TC", ["oneoff TC", "resolve"], "give to the bot", "take 4D", GIFT],
  ["rules=cuttle-cards hand1=AC,3C,4C,5C,6C,7C,8C,9C", ["draw"], "hand limit", "discard 5C"],
  ["hand1=9C points2=4D,6S permanents2=KH", ["oneoff 9C KH"], "second target", "take 6S", DOUBLE_NINES],
  ["hand1=JC,4D points2=TS+JD+JH", [], "Your turn", "jack JC TS"],
];

pageTest("each kind of prompt is put in words, and answered by its cards", BOTH, async (tab) => {
  const prompts = new Set();
  await tab.open();
  await tab.asked();
  for (const [position, moves, heading, answer, rules] of QUESTIONS) {
    const game = played(position, moves, rules);
    prompts.add(game.prompt());
    await tab.store(seated(game));
    await tab.sees(heading, ".question");
    if (/^(counter|scuttle|take KC)/.test(answer)) await tab.audit(game.prompt());
    else await tab.picture(`${game.prompt()}-${answer.replaceAll(" ", "-")}`);
    const [, card, target] = answer.split(" ");
    if (card && !(await tab.page.locator(`[data-move="${answer}"]`).count()))
      await tab.press(tab.card(card));
    if (target) await tab.press(tab.card(target));
    // A 9 could also be played at its target as a one-off.
    if (!target || card === "9S") await tab.press(`[data-move="${answer}"]`);
    assert.equal((await tab.record()).moves[moves.length], answer);
  }
  const schema = JSON.parse(file("crates/cuttle-serde/cuttle.schema.json"));
  assert.deepEqual(prompts, new Set(schema.$defs.Prompt.enum));
});

pageTest(
  "a forced resolve and chance are played for the person, and told",
  ["desktop"],
  async (tab) => {
    await tab.sit(played("rules=topdeck turn=2 hand1=5C,6C,7C hand2=4D", ["oneoff 4D"]));
    await tab.sees("Your turn");
    await tab.sees(/Chance picks a card\. You discard \d\./, ".news");
    assert.equal(await tab.page.locator(".hand.near .card").count(), 1);
  },
);

pageTest("a counter is asked for in words that fit, or its lack explained", BOTH, async (tab) => {
  await tab.sit(played("turn=2 hand1=2C,5D,9S hand2=4D points2=5H", ["oneoff 4D"]));
  await tab.sees("you discard 2 cards of your choice", ".question");
  await tab.press(tab.card("2C"));
  assert.deepEqual(await tab.texts(".option b"), ["Don’t counter", "Counter with 2"]);
  await tab.press(tab.card("5H"));
  await tab.sees("5 scores 5 points for the bot.", ".question");

  // The page's pause lasts for the rest of the test.
  await tab.page.evaluate(() => (window.setTimeout = () => 0));
  await tab.store(seated(played("turn=2 hand1=2C hand2=5D permanents2=QH", ["oneoff 5D"])));
  await tab.sees("Their Queen stops you from countering.", ".question");
});

pageTest("a Jack stands for the card below it", BOTH, async (tab) => {
  const game = played("hand1=4C,TS,JC points2=7H+JD+JS");
  await tab.sit(game);
  await tab.press(tab.card("4C"));
  await tab.press(tab.card("JS"));
  await tab.sees("4 cannot scuttle 7: its rank is lower", ".refusal");
  for (const move of ["scuttle TS 7H", "jack JC 7H"]) {
    await tab.store(seated(game));
    await tab.press(tab.card(move.split(" ")[1]));
    await tab.press(tab.card("JS"));
    assert.equal((await tab.record()).moves[0], move);
    await tab.sees("The bot", ".log .other");
  }
});
