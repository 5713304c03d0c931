// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, by WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "cuttle-rules";
import { launch } from "puppeteer-core";

import { generator } from "../package/support.js";
import { PATIENCE, browserPath, host, seated, takeOverTime } from "./support.js";

test("a whole game and its review (firefox)", async (t) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: browserPath("CUTTLE_FIREFOX", "firefox-esr", "firefox"),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    timeout: PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault));
  await page.evaluateOnNewDocument(takeOverTime);
  await page.goto(`${host.url}blank`);
  await page.evaluate(
    (entries) =>
      entries.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    Object.entries(seated(Game.deal("classic", 1))),
  );
  await page.goto(host.url);

  const below = generator(1);
  const press = async (selector) => {
    const found = await page.$$(selector);
    if (found.length > 0) await found[below(found.length)].click({ offset: { x: 8, y: 12 } });
  };
  await page.waitForSelector("dialog");
  await press("dialog .buttons button:not(.primary)");
  while (!(await page.$(".ending"))) {
    await press(".card.playable");
    await press(".option");
    await page.waitForSelector(".card.playable, .option, .ending");
  }
  const record = JSON.parse(await page.evaluate(() => localStorage["cuttle/1/game/a"]));
  assert.notEqual(Game.fromRecord(record).outcome(), null);

  await press(".ending a");
  await page.waitForSelector(".score-table");
  assert.equal((await page.$$("[aria-label=Moves] button")).length, record.moves.length);
  await press("[aria-label='Next move']");
  await page.waitForSelector(".verdict .tag");
  assert.deepEqual(faults, []);
});
