import assert from "node:assert/strict";

import { BOTH, pageTest, played, seated } from "./support.js";

/** The moves that the person has chosen. */
const own = async (tab) => tab.page.locator(".log .own").count();

pageTest("a second press never lands on what replaced the button", BOTH, async (tab) => {
  const { page } = tab;
  const threatened = played("turn=2 hand1=2C,5D hand2=AC points1=9C", ["oneoff AC"]);
  // The same two presses, far enough apart, are both meant.
  for (const [gap, moves] of [
    [1000, ["oneoff AC", "resolve", "draw"]],
    [150, ["oneoff AC", "resolve"]],
  ]) {
    await (gap === 1000 ? tab.sit(threatened) : tab.store(seated(threatened)));
    await tab.pressTwice(page.locator('[data-move="resolve"]'), gap);
    await tab.sees("Your turn");
    assert.deepEqual((await tab.record()).moves.slice(0, 3), moves);
  }

  await tab.store(seated(played("hand1=TC points1=TD,4C")));
  await tab.press(tab.card("TC"));
  // Wherever the result's buttons are, one of them is now under the finger.
  const cover = await page.addStyleTag({
    content: ".dock { position: relative } .ending .primary { position: absolute; inset: 0 }",
  });
  await tab.pressTwice(page.locator('[data-move="points TC"]'));
  await tab.sees("You win", ".ending");
  await cover.evaluate((style) => {
    style.textContent += '[data-move="draw"] { position: absolute; inset: 0 }';
  });
  await tab.pressTwice(tab.button("Play again"));
  await tab.sees("Your turn");
  assert.equal(await own(tab), 0);
  await cover.evaluate((style) => style.remove());

  await tab.pressTwice(tab.button("New game"));
  assert.equal(await page.locator("dialog[open]").count(), 1);
  await page.keyboard.press("Escape");

  await tab.go("#/position?at=rest=stock");
  await tab.sees("%", ".ratings");
  await tab.pressTwice(page.locator(".ratings button"));
  await tab.sees("Player 2 is to move");
  await tab.pressTwice(page.locator(".pile[data-zone=stock]"));
  await tab.sees("Stock 50");

  // A step through a review is meant to be repeated.
  await tab.store(seated(played("", ["draw", "draw", "draw"]), { player1: "a" }));
  await tab.go("#/review?game=a");
  await tab.pressTwice(tab.button("Next move"));
  assert.equal(await tab.hash(), "#/review?game=a&move=2");
});

pageTest("on a short screen, a card that is tapped again is put back", ["phone"], async (tab) => {
  await tab.page.setViewportSize({ width: 360, height: 560 });
  await tab.sit(played("rules=cuttle-cards hand1=3D,9H,TC points2=4C,5D,7S permanents2=8H"));
  await tab.press(tab.card("9H"));
  await tab.inSight(".hand.near", ".option");
  await tab.picture("short");
  await tab.press(tab.card("9H"));
  for (const gap of [150, 1000]) {
    await tab.pressTwice(tab.card("9H"), gap);
    assert.equal(await tab.page.locator(".card.picked").count(), 0);
    assert.deepEqual((await tab.record()).moves, []);
  }
});
