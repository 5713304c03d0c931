import assert from "node:assert/strict";

import { describeRules } from "cuttle-rules";
import { fromToml } from "cuttle-rules/files";

import { file } from "../package/support.js";
import { BOTH, host, pageTest } from "./support.js";

pageTest("house rules are made, written, read and played", BOTH, async (tab) => {
  const { page } = tab;
  const field = (name) => page.getByLabel(name, { exact: true });
  await tab.open("#/rules");
  await page.getByLabel("Start from").selectOption('"topdeck"');
  await field("Deal: Player 2").fill("60");
  await tab.sees("cannot be played", "[role=alert]");
  await field("Deal: Player 2").fill("");
  await tab.sees("needs a whole number", "[role=alert]");
  await field("Deal: Player 2").fill("6");
  await field("5: Count").fill("3");
  await field("10: Effect").selectOption("steal");
  await tab.press(field("Forced jack"));
  await field("Hand limit").selectOption("trims");
  await tab.sees(/Draw 3 cards\..*Draw 2 cards\./, ".differs");
  await page.evaluate(() => scrollTo(0, 0));
  await tab.audit("house-rules");
  await tab.sees("5Draw 3 cards.", ".oneoff");

  const expected = fromToml(`name = "house"
    base = "topdeck"
    forced_jack = true
    hand_limit = { trims = 8 }
    oneoffs = { 5 = { count = 3 }, T = { effect = "steal", picker = "player" } }`);
  assert.deepEqual(fromToml(await tab.download("Save TOML")), expected);

  await tab.upload("bad.toml", 'name = "mine"\ndael = [5, 5]');
  await tab.sees("line 2", "[role=alert]");
  await field("Name").fill("Friday Night");
  await page.reload();
  assert.equal(await field("Name").inputValue(), "friday-night");
  assert.equal(await field("5: Count").inputValue(), "3");

  const toml = file("examples/double-nines.toml");
  await tab.upload("double-nines.toml", toml);
  await tab.sees("Return two", ".differs");
  await tab.press(tab.button("Start a game"));
  await tab.press(tab.button("Deal"));
  await tab.sees("Your turn");
  assert.deepEqual((await tab.record()).rules, describeRules(fromToml(toml)).table);
});

pageTest("no set of house rules is lost, or kept as other than it was typed", BOTH, async (tab) => {
  const { page } = tab;
  const field = (name) => page.getByLabel(name, { exact: true });
  const sets = page.getByLabel("Your rule sets");
  const wrong = () => page.locator("[aria-invalid=true]").first().getAttribute("aria-label");
  const offered = async () =>
    (await tab.texts("option", field("Start from"))).filter((it) => it.includes("your house"));
  host.withheld = /\/files-/;
  await tab.open("#/rules");
  await tab.sees("The TOML file cannot be made: part of the page failed", "[role=alert]");
  assert.ok(await tab.button("Start a game").isEnabled());
  host.withheld = undefined;
  await tab.press(tab.button("Try again"));

  await field("Name").fill("ab");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("X Y");
  await field("5: Count").fill("");
  await page.keyboard.type("9.5");
  assert.deepEqual([await field("5: Count").inputValue(), await wrong()], ["9.5", "5: Count"]);
  assert.equal(await field("Name").inputValue(), "ax-yb");
  await field("5: Count").fill("3");

  // On the way to 40 the goal was 4, which is valid.
  await field("Goals: 4 Kings").fill("");
  await page.keyboard.type("40");
  await field("Deal: Player 1").fill("7");
  await page.reload();
  assert.equal(await field("Goals: 4 Kings").inputValue(), "40");
  assert.equal(await field("Deal: Player 1").inputValue(), "7");
  assert.deepEqual([await wrong(), await offered()], ["Goals: No King", []]);
  await tab.press(tab.button("Show me"));
  await tab.inSight(".fault");
  await tab.audit("house-rules-fault");
  await field("Goals: 4 Kings").fill("4");

  await field("Name").fill("classic");
  await tab.sees("another rule set has this name", "[role=alert]");
  assert.deepEqual(await offered(), []);
  await field("Name").fill("first");

  await field("Start from").selectOption('"beamer"');
  await tab.upload("mine.toml", 'name = "first"\nbase = "topdeck"');
  await tab.sees("first-2", "select");
  await tab.upload("cat.png", "\x89PNG", "image/png");
  await tab.sees("it is a picture", "[role=alert]");
  assert.deepEqual(await tab.texts("option", sets), ["first-2", "house", "first"]);

  // Two tabs edit one set.
  await sets.selectOption({ label: "first" });
  const other = await page.context().newPage();
  await other.goto(host.url + (await tab.hash()));
  await other.getByLabel("Deal: Player 2").fill("8");
  await tab.sees("Player 2 gets 8 cards", ".differs");
  await field("5: Count").fill("4");
  await other.locator(".differs", { hasText: "Draw 4 cards" }).waitFor();
  assert.equal(await other.getByLabel("Deal: Player 2").inputValue(), "8");
  await other.close();

  await tab.press(tab.button("Delete these rules"));
  await tab.press(page.locator("dialog").getByRole("button", { name: "Delete" }));
  assert.deepEqual(await tab.texts("option", sets), ["first-2", "house"]);
});

pageTest("a setting that changes no rule yet is not lost to a new start", BOTH, async (tab) => {
  const { page } = tab;
  await tab.open("#/rules");
  await tab.press(page.getByLabel("Glasses pick", { exact: true }));
  await page.getByLabel("Start from").selectOption('"topdeck"');
  await page.getByLabel("Your rule sets").locator("option").nth(1).waitFor({ state: "attached" });
  assert.equal((await tab.texts("option", page.getByLabel("Your rule sets"))).length, 2);
});
