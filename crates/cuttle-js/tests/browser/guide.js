import assert from "node:assert/strict";

import { BOTH, FIRST_VISIT, pageTest } from "./support.js";

// prettier-ignore
const LESSONS = [
  ["Points", "points 7H", "reach 21"],
  ["A scuttle", "scuttle 9S 6C", "to scuttle"],
  ["A one-off", "oneoff 5C", "Draw 2 cards"],
  ["A counter", "counter 2D", "stops a one-off"],
  ["Glasses", "permanent 8D", "see the opponent's hand"],
  ["A Jack", "jack JC TD", "Take control"],
  ["A Queen", "permanent QH", "cannot target"],
  ["A draw", "draw", "stock"],
  ["A King", "permanent KS", "your goal is 14"],
];

pageTest(
  "a first visit is offered the guided game, which plays each kind of card",
  BOTH,
  async (tab) => {
    await tab.open("", FIRST_VISIT);
    await tab.sees("New to Cuttle?", "dialog");
    await tab.audit("guide-offer");
    await tab.press(tab.button("Start the guided game"));
    await tab.make("draw");
    await tab.sees("“Draw” is legal too.", ".coach");
    for (const [title, move, rule] of LESSONS) {
      await tab.sees(new RegExp(`${title}\\. (?!Well done)`), ".coach");
      if (title !== "Points") await tab.sees(rule, ".coach");
      if (title === "A counter") await tab.audit("guide");
      await tab.make(move);
    }
    await tab.sees("You: 17 of 14", ".ending");
    await tab.picture("guide-ending");

    await tab.press(tab.link("Review"));
    await tab.sees("are kept here");
    await tab.page.goBack();
    await tab.press(tab.button("Play a real game"));
    await tab.sees("Level 1", "[aria-label='This game']");
    assert.equal(await tab.page.locator("dialog").count(), 0);
  },
);
