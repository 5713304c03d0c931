import assert from "node:assert/strict";

import { Game, RULE_SETS, describeRules } from "cuttle-rules";

import { generator } from "../package/support.js";
import { BOTH, FIRST_VISIT, gzipped, host, pageTest, played, seated } from "./support.js";

pageTest("the first table needs at most 400 KB, and no bot", ["desktop"], async (tab, t) => {
  host.sent.length = 0;
  host.withheld = /\/(ai|screens)-/;
  await tab.open("", FIRST_VISIT);
  await tab.press(tab.button("Skip"));
  await tab.asked();
  const bytes = gzipped(host.sent);
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes <= 400_000);

  await tab.press(".pile[data-zone=stock]");
  await tab.sees("The bot cannot move", "[role=alert]");
  host.withheld = undefined;
  await tab.press(tab.button("Try again"));
  await tab.sees("The bot", ".log .other");
  assert.equal((await tab.record()).tags.player2, "level:3");
});

pageTest("whole games are played, under two rule sets at each size", BOTH, async (tab) => {
  const { page } = tab;
  const below = generator(1);
  await tab.open();
  await tab.asked();
  await tab.picture("first");
  for (const [index, rules] of RULE_SETS.slice(0, 4).entries()) {
    if (index < 2 === (tab.size === "phone")) continue;
    const seat = 1 + (index % 2);
    await tab.press(tab.button("New game"));
    await page.locator("dialog").getByLabel("Rules").selectOption(JSON.stringify(rules));
    await tab.sees(describeRules(rules).description, "dialog");
    await tab.press(page.getByRole("radio", { name: "1", exact: true }));
    await tab.press(page.getByRole("radio", { name: seat === 1 ? "I move first" : "I deal" }));
    if (seat === 1) await tab.audit("new-game");
    await tab.press(tab.button("Deal"));
    await tab.playOut(below);
    const record = await tab.record();
    assert.deepEqual(
      [record.rules, record.tags[`player${seat}`], record.tags.assisted],
      [rules, "human", undefined],
    );
    const outcome = Game.fromRecord(record).outcome();
    await tab.sees(
      { [`won ${seat}`]: "You win", [`won ${3 - seat}`]: "The bot wins", stalemate: "Stalemate" }[
        outcome
      ],
      ".ending",
    );
  }
  await tab.audit("ending");
  const games = Object.keys(await tab.stored()).filter((key) => key.includes("/game/"));
  assert.equal(games.length, 2, "the first deal was never touched, and is not kept");
});

pageTest("a picked card shows its moves, its targets and its refusals", BOTH, async (tab) => {
  const game = played(
    "rules=cuttle-cards hand1=2H,3D,8S,9H,TC,JC,KH hand2=4C,5D,6D,7S,AD,JS,QC,KS scrap=5C,6H stock=QD",
    [
      "points 8S",
      "points 7S",
      "permanent KH",
      "jack JS 8S",
      "points 3D",
      "points 4C",
      "draw",
      "oneoff AD",
      "counter 2H",
      "resolve",
      "jack JC 4C",
      "points 5D",
    ],
  );
  await tab.open("", seated(game, { player2: "level:3" }));
  await tab.press(tab.card("9H"));
  const lit = await tab.page
    .locator(".card.target")
    .evaluateAll((cards) => cards.map((it) => it.dataset.card));
  assert.deepEqual(lit, ["5D", "7S", "8S", "JS"]);
  await tab.sees("Go up to 16 of 14 points, and win.", ".option");
  await tab.audit("play");

  await tab.press(tab.card("3D"));
  await tab.sees(/own|opponent/, ".refusal");
  await tab.press(tab.card("7S"));
  assert.equal(
    await tab.page.locator(".option").count(),
    2,
    "a scuttle and a one-off fit this target",
  );
  await tab.press('[data-move="scuttle 9H 7S"]');
  await tab.sees("You scuttle 7 with 9.", ".log");

  await tab.press(tab.button("Rules"));
  await tab.sees("Show the top 2 cards of the stock", "dialog");
  await tab.audit("rule-card");
});

pageTest("the page holds no hidden card", ["desktop"], async (tab) => {
  await tab.sit(played("hand1=2C,5D hand2=KS,QH stock=9D"));
  await tab.asked();
  assert.doesNotMatch(await tab.page.locator("main").innerHTML(), /KS|QH|9D|(King|Queen|9) of/);
});

pageTest("a hint, a reload, a takeback and a concession", BOTH, async (tab) => {
  host.withheld = /\/ai-/;
  await tab.sit(played("hand1=2C,KS hand2=QD,QH points1=7C,7D"));
  await tab.press(tab.button("Concede"));
  await tab.sees("It counts as a loss.", "dialog");
  await tab.press(tab.button("Cancel"));
  await tab.press(tab.button("Hint"));
  await tab.sees("There is no hint", "[role=alert]");
  assert.equal((await tab.record()).tags.assisted, undefined);
  host.withheld = undefined;
  await tab.press(tab.button("Try again"));
  await tab.sees("as a permanent win in 1", ".hint");
  await tab.sees(/\bwins?\b/, ".hint .line > p:nth-child(2)");
  await tab.inSight(".advice");
  assert.equal((await tab.record()).tags.assisted, "true");
  await tab.audit("hint");

  await tab.press(".pile[data-zone=stock]");
  await tab.sees("The bot", ".log .other");
  await tab.asked();
  const before = await tab.record();
  await tab.page.reload();
  await tab.sees("You draw", ".log");
  assert.deepEqual(await tab.record(), before);

  await tab.press(tab.button("Concede"));
  await tab.sees("does not count in your score", "dialog");
  await tab.press(tab.page.locator("dialog").getByRole("button", { name: "Concede" }));
  await tab.sees("You concede, and the bot wins.", ".ending");
  await tab.sees("You: 14 of 21 Bot · Level 1: 0 of 21", ".ending");
  await tab.press(tab.button("Take back"));
  await tab.asked();
  assert.deepEqual(await tab.record(), before);
  await tab.press(tab.button("Take back"));
  await tab.sees(/Goal\..*Turn\./, ".welcome");
  assert.deepEqual((await tab.record()).moves, []);
  assert.equal(JSON.parse((await tab.stored())["cuttle/1/game/a"]).ending, "conceded by 1");
});

pageTest(
  "a move of the bot that is due is not written over a takeback",
  ["desktop"],
  async (tab) => {
    await tab.sit(played("hand1=2C hand2=QS"));
    await tab.asked();
    // The pause before the bot's move lasts until the test ends it.
    await tab.page.evaluate(() => {
      const [wait, cancel] = [setTimeout, clearTimeout];
      performance.now = () => 0;
      window.setTimeout = (work, time) => (time > 500 ? (window.due = work) : wait(work, time));
      window.clearTimeout = (timer) => (timer === window.due ? delete window.due : cancel(timer));
    });
    await tab.press(".pile[data-zone=stock]");
    await tab.page.waitForFunction(() => "due" in window);
    await tab.button("Take back").evaluate(async (button) => {
      button.click();
      await new Promise(queueMicrotask);
      window.due?.();
    });
    assert.deepEqual((await tab.record()).moves, []);
  },
);

pageTest(
  "a game is won from the keyboard alone, with the cards in motion",
  ["desktop"],
  async (tab) => {
    const { keyboard } = tab.page;
    const focused = () =>
      tab.page.evaluate(
        () => document.activeElement.dataset.card ?? document.activeElement.dataset.move,
      );
    await tab.sit(played("hand1=TC,TD points1=4C stock=QC,QD"));
    await tab.asked();
    while ((await focused()) !== "TC") await keyboard.press("Tab");
    await keyboard.press("Enter");
    assert.equal(await focused(), "points TC");
    await keyboard.press("Escape");
    await keyboard.press("ArrowRight");
    assert.equal(await focused(), "TD");
    await keyboard.press("Enter");
    await keyboard.press("Enter");
    await tab.sees("The bot draws a card.", ".news");
    assert.equal(await focused(), "TC");
    await keyboard.press("Space");
    await keyboard.press("Enter");
    await tab.sees("You reach your goal and win.", ".ending");
  },
  { reducedMotion: "no-preference" },
);
