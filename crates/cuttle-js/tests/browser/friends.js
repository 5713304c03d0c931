import assert from "node:assert/strict";

import { CARDS } from "cuttle-rules";

import { BOTH, pageTest, played } from "./support.js";

const TAGS = { friends: "true", player1: "Ann", player2: "JD" };

const between = (game) => ({ "cuttle/1/current": "a", "cuttle/1/game/a": game.toRecord(TAGS) });

const takeOver = (tab, name) => tab.press(tab.button(`I am ${name}: show my hand`));

/** Every card that the page's markup holds, on the table or in words. */
async function named(tab) {
  const labels = await tab.page
    .locator("main [aria-label*=' of ']")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  const codes = labels.map((label) => label.replace(/^10/, "T").replace(/(.).* of (.).*/, "$1$2"));
  const markup = await tab.page.locator("main").innerHTML();
  return CARDS.filter(
    (card) => codes.some((code) => code.toUpperCase() === card) || markup.includes(`${card}"`),
  );
}

pageTest("two friends pass the device, and neither sees the other's cards", BOTH, async (tab) => {
  const { page } = tab;
  const game = played("hand1=5C,9D hand2=KS,QH,3C points1=TC,4C stock=7H,8H,6S");
  const table = ["4C", "TC"];
  await tab.open("", between(game));
  await tab.sees("Pass the device to Ann", ".curtain");
  assert.deepEqual(await named(tab), table);
  await tab.audit("friend-curtain");
  await tab.pressTwice(tab.button("I am Ann: show my hand"));
  assert.deepEqual(await named(tab), ["4C", "5C", "9D", "TC"]);
  await tab.audit("friend-turn");

  // JD holds no counter, and is asked all the same.
  await tab.make("oneoff 5C");
  await tab.sees("Pass the device to JD", ".curtain");
  assert.deepEqual(await named(tab), ["4C", "5C", "TC"]);
  await takeOver(tab, "JD");
  await tab.sees("Ann plays 5. You hold no counter.", ".question");
  await tab.make("resolve");
  await tab.sees("Ann draws 2 cards.", ".log");
  const hers = ["3C", "4C", "5C", "TC", "QH", "KS"];
  assert.deepEqual(await named(tab), hers);

  await page.reload();
  await tab.sees("Pass the device to JD", ".curtain");
  await takeOver(tab, "JD");
  await tab.press(tab.link("Review"));
  await tab.press(page.locator(".games").getByRole("link", { name: "Review" }));
  await tab.sees("when the game is over", ".verdict");
  await tab.go("#/review?game=a&move=2&side=1&all=1");
  await tab.sees("Ann draws 2 cards.", ".news");
  assert.deepEqual(await named(tab), ["4C", "5C", "TC"]);
  assert.equal(await page.locator(".chart, .review a, [role=switch]").count(), 0);
  await tab.audit("friend-review");
  await page.evaluate(() => history.go(-3));
  await tab.sees("Pass the device to JD", ".curtain");
  assert.deepEqual(await named(tab), ["4C", "5C", "TC"]);

  // Enter, pressed twice for a move, does not show the next hand.
  await takeOver(tab, "JD");
  await page.locator('[data-move="draw"]').focus();
  await page.keyboard.press("Enter");
  await page.evaluate(() => (window.presses.gap = 150));
  await page.locator(".curtain button:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.evaluate(() => (window.presses.gap = 1000));
  assert.deepEqual(await named(tab), ["4C", "5C", "TC"]);

  await takeOver(tab, "Ann");
  await tab.sees(/J\u2060D draws a card/, ".log");
  await tab.make("points 9D");
  await tab.sees("Ann winsAnn reaches their goal and wins.Ann: 23 of 21 JD: 0 of 21", ".ending");
  await tab.picture("friend-ending");
  await tab.press(tab.link("Review this game"));
  await tab.sees("Accuracy");
  await tab.sees("Ann plays 9 for points.", ".steps");
  await page.goBack();
  await tab.press(tab.button("Play again"));
  await tab.sees("Pass the device to JD", ".curtain");
});

pageTest("friends are seated by name, and answer each other's offers", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open();
  await tab.press(tab.button("New game"));
  await tab.press(page.getByRole("radio", { name: "A friend" }));
  await page.locator("dialog").getByLabel("Rules").selectOption('"beamer"');
  await page.getByLabel("Who moves first").fill("<b>Ann</b>");
  await page.getByLabel("Who deals").fill("Bo");
  await tab.audit("friend-new");
  await tab.press(tab.button("Deal"));
  await takeOver(tab, "<b>Ann</b>");
  await tab.make("draw");
  await tab.press(tab.button("Take back"));
  await page.reload();
  await takeOver(tab, "Bo");
  await tab.sees("<b>Ann</b> asks to take back their last move.", ".curtain");
  await tab.audit("friend-offer");
  await tab.press(tab.button("Accept"));
  await takeOver(tab, "<b>Ann</b>");
  assert.deepEqual((await tab.record()).moves, []);

  await tab.press(tab.button("Offer stalemate"));
  await takeOver(tab, "Bo");
  await tab.press(tab.button("Decline"));
  await takeOver(tab, "<b>Ann</b>");
  assert.ok(await tab.button("Offer stalemate").isDisabled());
  await tab.make("draw");
  await takeOver(tab, "Bo");
  await tab.press(tab.button("Offer stalemate"));
  await takeOver(tab, "<b>Ann</b>");
  await tab.press(tab.button("Accept"));
  await tab.sees("The players agree to a stalemate.", ".ending");
  const { rules, ending, tags } = await tab.record();
  assert.deepEqual([rules, ending, tags.player2], ["beamer", "agreed stalemate", "Bo"]);
});
