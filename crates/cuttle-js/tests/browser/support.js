import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";
import { Game } from "cuttle-rules";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");

const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
};
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

// The headless shell is Chromium without its windows, and starts a tab several times as fast.
const installed = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.CUTTLE_CHROMIUM ?? installed.find(existsSync);
assert.ok(executablePath, "Install chromium, or name it in CUTTLE_CHROMIUM.");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu"],
  timeout: 600_000,
});
const servers = [];
after(async () => {
  await browser.close();
  for (const server of servers) server.close();
});

/** A static host, with `folder` somewhere below its root. It can withhold the files that match. */
export async function serve(folder) {
  const host = { sent: [], withheld: undefined };
  const server = createServer(({ url }, response) => {
    if (url.endsWith("/blank"))
      return response.writeHead(200, { "content-type": "text/html" }).end();
    const path = join(folder, url.replace(/^\/some\/folder\//, "").replace(/^$/, "index.html"));
    if (!url.startsWith("/some/folder/") || !existsSync(path) || host.withheld?.test(url)) {
      return response.writeHead(404).end();
    }
    host.sent.push(path);
    response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  servers.push(server);
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/some/folder/` });
}

export const host = await serve(join(ROOT, "page/dist"));

export const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

/** A test with a fresh tab at each of the `sizes`. It fails on an error, or a request to another host. */
export function pageTest(title, sizes, body, options = {}) {
  for (const size of sizes) {
    test(`${title} (${size})`, async (t) => {
      const context = await browser.newContext({
        ...SIZES[size],
        reducedMotion: "reduce",
        ...options,
      });
      // A loaded machine may be slow at anything, and no test is of speed.
      context.setDefaultTimeout(Number(process.env.CUTTLE_PATIENCE ?? 180) * 1000);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error()));
      context.on(
        "request",
        (request) =>
          /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
      );
      // The page pauses so that a person can follow the bot.
      await context.addInitScript(() => {
        const wait = setTimeout;
        window.setTimeout = (work, time) => wait(work, time < 2000 ? 0 : time);
      });
      try {
        await body(new Tab(await context.newPage(), size), t);
        assert.deepEqual(faults, []);
      } finally {
        host.withheld = undefined;
        await context.close();
      }
    });
  }
}

export const BOTH = ["desktop", "phone"];

class Tab {
  constructor(page, size) {
    this.page = page;
    this.size = size;
  }

  /** Loads the page anew. These values are put into the browser's store first. */
  async open(hash = "", stored = {}) {
    await this.page.goto(`${host.url}blank`);
    await this.page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    }, Object.entries(stored));
    await this.page.goto(host.url + hash);
  }

  /** Sits at a game as player 1, against the first level. */
  async sit(game) {
    await this.open("", seated(game));
  }

  /** As `sit`, without the cost of loading the page again. */
  async swapIn(game) {
    await this.page.evaluate(
      (entries) => {
        for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
        dispatchEvent(new Event("focus"));
      },
      Object.entries(seated(game)),
    );
  }

  async press(locator) {
    const target = typeof locator === "string" ? this.page.locator(locator) : locator;
    // Cards overlap, and the corner with the rank is always in sight.
    await target[this.size === "phone" ? "tap" : "click"]({ position: { x: 8, y: 12 } });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(card) {
    return this.page.locator(`button[data-card="${card}"]`);
  }

  /** Waits until `text` is in sight. */
  async sees(text, within = "body") {
    await this.page.locator(within, { hasText: text }).first().waitFor();
  }

  /** The texts of what `selector` finds in `within`, once it is there. */
  async texts(selector, within = this.page) {
    const found = within.locator(selector);
    await found.first().waitFor({ state: "attached" });
    return found.allTextContents();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The record of the game on the table. */
  async record() {
    const stored = await this.stored();
    return JSON.parse(stored[`cuttle/1/game/${JSON.parse(stored["cuttle/1/current"])}`]);
  }

  /** Waits for the person's next question, or the end. */
  async asked() {
    await this.page.locator(".card.playable, .option, .ending").first().waitFor();
  }

  async upload(name, content) {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press(this.button(name)),
    ]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Saves the screen in light and in dark, if CUTTLE_SCREENSHOTS names a folder. */
  async picture(screen) {
    const { page, size } = this;
    const folder = process.env.CUTTLE_SCREENSHOTS;
    if (!folder) return;
    for (const colorScheme of size === "phone" ? ["light", "dark"] : ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: join(folder, `${screen}-${size}-${colorScheme}.png`),
        fullPage: size === "phone",
      });
    }
  }

  /** The screen fits its width, and axe finds nothing serious. */
  async audit(screen) {
    const { page } = this;
    await this.picture(screen);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      page.viewportSize().width,
      screen,
    );
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}, ${id}: ${html}`)),
      [],
    );
  }
}

export function seated(game, tags = {}) {
  const record = game.toRecord({ player1: "human", player2: "level:1", ...tags });
  return { "cuttle/1/current": "a", "cuttle/1/game/a": record };
}

export function played(position, moves = [], rules = undefined) {
  const game = Game.fromPosition(`${position} rest=stock`, rules);
  for (const move of moves) game.play(move);
  return game;
}
