import assert from "node:assert/strict";

import { describeRules } from "cuttle-rules";
import { fromToml } from "cuttle-rules/files";

import { file } from "../package/support.js";
import { BOTH, pageTest } from "./support.js";

pageTest("house rules are made, written, read and played", BOTH, async (tab) => {
  const { page } = tab;
  const field = (name) => page.getByLabel(name, { exact: true });
  await tab.open("#/rules");
  await page.getByLabel("Start from").selectOption('"topdeck"');
  await field("Deal: Player 2").fill("60");
  await tab.sees("cannot be played", "[role=alert]");
  await field("Deal: Player 2").fill("");
  await tab.sees("a number is missing", "[role=alert]");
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
  // With nobody to answer it, the question whether to lose the changes is declined.
  await page.getByLabel("Start from").selectOption('"beamer"');
  await field("Name").fill("Friday Night");
  assert.equal(await page.getByLabel("Start from").inputValue(), '"topdeck"');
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
