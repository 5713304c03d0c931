import assert from "node:assert/strict";

import { Game } from "cuttle-rules";

import { BOTH, pageTest } from "./support.js";

const linked = (url) => new URLSearchParams(url.slice(url.indexOf("?")));

pageTest("a position is laid out, ruled on and rated, and its link holds it", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open("#/position");
  await tab.sees(/Refused\..*protect/, ".ruling");
  await tab.sees("%", ".ratings");
  await tab.audit("position");

  await tab.press(page.getByRole("radio", { name: "Lay out cards" }));
  await tab.press(tab.button("Clear table"));
  const put = async (place, name) => {
    await page.getByLabel("Pick cards for").selectOption(place);
    const suit = page.getByRole("radio", { name: name.split(" ").at(-1) });
    if (tab.size === "phone") await tab.press(suit);
    await tab.press(page.getByRole("toolbar").getByRole("button", { name }));
  };
  await put("hand1", "7 of diamonds");
  await put("points2", "7 of hearts");
  await put("on 7H", "Jack of spades");
  await tab.inSight(".board", ".deck");
  assert.ok((await page.locator(".deck button:visible").first().boundingBox()).width >= 40);
  await put("points2", "King of clubs");
  await tab.sees("no valid position", "[role=alert]");
  await tab.audit("layout");

  await tab.press(page.getByRole("radio", { name: "Moves" }));
  for (const [typed, word] of [
    ["7d for points", "Legal."],
    ["play my seven", "Not understood."],
    ["7♦ one-off at J♠", "Refused. the one-off of 7 takes no target: play oneoff 7"],
    ["A♠ as a one-off", "Refused. A is not in"],
    ["7♦ as a one-off", "Legal."],
  ]) {
    await page.getByLabel("Is this move legal?").fill(typed);
    await tab.press(tab.button("Ask"));
    await tab.sees(word, ".ruling");
    await tab.inSight(".ruling");
  }
  await page.getByLabel("Is this move legal?").fill("scuttle 7d 7h");
  await tab.press(tab.button("Ask"));
  await tab.sees("higher suit wins", ".ruling");
  assert.equal(
    linked(page.url()).get("at"),
    Game.fromPosition("hand1=7D points2=7H+JS rest=stock").position(),
  );
  await page.reload();
  await tab.press(page.getByRole("link", { name: "House rules" }));
  await tab.sees("Your own rules");
  await tab.press(page.getByRole("link", { name: "Position" }));
  await tab.sees("higher suit wins", ".ruling");
  await tab.press(page.locator(".ratings button", { hasText: "for points" }));
  await tab.sees("Player 2 Your turn.", ".question");
  await page.goBack();
  await tab.sees("Player 1 is to move");
});

pageTest(
  "each edge case has its ruling, and a bad link gets a message",
  ["desktop"],
  async (tab) => {
    const { page } = tab;
    await tab.open("#/position");
    const select = page.getByLabel("Start from an edge case");
    const rulings = [];
    for (const title of (await tab.texts("option:enabled", select)).reverse()) {
      await select.selectOption(title);
      const query = linked(await page.evaluate(() => location.hash));
      const game = Game.fromPosition(query.get("at"), JSON.parse(query.get("table")) ?? undefined);
      const refusal = game.check(game.toMove(), query.get("move"));
      rulings.unshift(refusal?.code.replace("move.", "") ?? "legal");
      await tab.sees(refusal ? "Refused." : "Legal.", ".ruling");
    }
    assert.equal(
      rulings.join(" "),
      "protected protected queenStopsCounter legal legal covered legal tooLow legal legal ownCard " +
        "nothingToActOn legal stockNotEmpty legal wrongTarget legal",
    );

    // A typed position brings its own rules.
    await tab.press(page.getByRole("radio", { name: "Lay out cards" }));
    await tab.press("summary");
    await page.getByLabel("The position in the notation").fill("rules=beamer hand1=TC rest=stock");
    await tab.press(tab.button("Set the position"));
    await page.waitForURL(/rules=beamer.turn=1.hand1=TC/);

    for (const [hash, message] of [
      ["position?at=hand1=7D,7D+rest=stock", "twice"],
      ["position?at=<b>x</b>%E0%A4", "<b>x</b>"],
      ["position?at=rest=stock&table={", "rules are cut off"],
      ["position?v=3&at=rest=stock&end=1", "newer release"],
      ["review?game=nothing", "not kept in this browser"],
      ["nowhere", "no such page"],
    ]) {
      await page.evaluate((next) => (location.hash = `#/${next}`), hash);
      await tab.sees(message, "[role=alert]");
    }
  },
);

pageTest("a ruling that was got by tapping is sent whole, or not at all", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open("#/position?at=hand1=7D+points2=7H+rest=stock");
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await tab.press(tab.card("7D"));
  await tab.press(tab.card("7H"));
  await tab.sees("higher suit wins", ".ruling");
  await tab.press(tab.button("Copy link"));
  const { hash } = new URL(await page.evaluate(() => window.copied));
  assert.equal(linked(hash).get("move"), "scuttle 7D 7H");

  for (const length of [hash.indexOf("&end"), hash.indexOf("&move"), 40]) {
    await tab.go(hash.slice(0, length));
    await tab.sees("it is cut off", "[role=alert]");
    assert.equal(await page.locator(".ruling, .board").count(), 0);
  }
  await page.setViewportSize({ ...page.viewportSize(), height: 560 });
  await tab.go(hash);
  await tab.sees("Scuttle 7 with 7? Refused.", ".ruling");
  await tab.inSight(".ruling");
});

pageTest("an edit keeps the one-off under way, and the question", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open("#/position");
  await page.getByLabel("Start from an edge case").selectOption("Countering against a Queen");
  await tab.sees("Counter with 2? Refused.", ".ruling");
  await tab.press(page.getByRole("radio", { name: "Lay out cards" }));
  const underWay = ".*phase=respond.oneoff=9S.target=QH.counters=2H&move=counter.2C";
  await tab.press(tab.button("4 of clubs"));
  await page.waitForURL(new RegExp(`hand1=AC,2C,4C${underWay}`));
  await page.getByLabel("Rules", { exact: true }).selectOption('"topdeck"');
  await page.waitForURL(new RegExp(`rules=topdeck${underWay}`));

  if (tab.size === "phone") await tab.press(page.getByRole("radio", { name: "Hearts" }));
  await tab.press(tab.button("Queen of hearts"));
  await tab.sees("no valid position", "[role=alert]");
  assert.match(await tab.hash(), new RegExp(underWay));
  await tab.press(tab.button("Scrap the one-off, and do it"));
  await page.waitForURL(/hand1=AC,2C,4C,JC,QH.*scrap=2H,9S/);
});
