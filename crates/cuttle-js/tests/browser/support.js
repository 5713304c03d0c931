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

/** The browser that the environment's `variable` names, or else the first of these in `PATH`. */
export function browserPath(variable, ...names) {
  const installed = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[variable] ?? installed.find(existsSync);
  assert.ok(path, `Install ${names.at(-1)}, or name it in ${variable}.`);
  return path;
}

/** A loaded machine may be slow at anything, and no test is of speed. */
export const PATIENCE = Number(process.env.CUTTLE_PATIENCE ?? 180) * 1000;

/** Runs in the page. It takes away the pauses, and sets the time between two presses. */
export function takeOverTime() {
  const wait = setTimeout;
  window.setTimeout = (work, time) => wait(work, time < 2000 ? 0 : time);
  window.presses = { time: 0, gap: 1000 };
  const get = () => (window.presses.time += window.presses.gap);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get });
}

const browser = await chromium.launch({
  // The headless shell is Chromium without its windows, and starts a tab several times as fast.
  executablePath: browserPath("CUTTLE_CHROMIUM", "chromium-headless-shell", "chromium"),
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
      context.setDefaultTimeout(PATIENCE);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error()));
      context.on(
        "request",
        (request) =>
          /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
      );
      await context.addInitScript(takeOverTime);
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

export const FIRST_VISIT = {};
const NOT_NEW = { "cuttle/1/guide": { version: 1 } };

export const BOTH = ["desktop", "phone"];

class Tab {
  constructor(page, size) {
    this.page = page;
    this.size = size;
  }

  /** Loads the page anew. These values are put into the browser's store first. */
  async open(hash = "", stored = {}) {
    await this.page.goto(`${host.url}blank`);
    await this.page.evaluate(
      (entries) => {
        for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
      },
      Object.entries({ ...(stored !== FIRST_VISIT && NOT_NEW), ...stored }),
    );
    await this.page.goto(host.url + hash);
  }

  /** Sits at a game as player 1, against the first level. */
  async sit(game) {
    await this.open("", seated(game));
  }

  /** Puts values into the store of the page that is open, which costs less than loading it. */
  async store(stored) {
    await this.page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new Event("focus"));
    }, Object.entries(stored));
  }

  /** Follows a link within the page. */
  async go(hash) {
    await this.page.evaluate(async (next) => {
      if (location.hash === next) return;
      const followed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = next;
      await followed;
    }, hash);
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }

  /** Presses the same spot of the screen twice, `gap` milliseconds apart by the page's clock. */
  async pressTwice(locator, gap = 150) {
    const { page } = this;
    await locator.scrollIntoViewIfNeeded();
    await locator.click({ trial: true, position: { x: 8, y: 12 } });
    const { x, y } = await locator.boundingBox();
    for (const next of [gap, 1000]) {
      if (this.size === "phone") await page.touchscreen.tap(x + 8, y + 12);
      else await page.mouse.click(x + 8, y + 12);
      await page.evaluate(async (time) => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        window.presses.gap = time;
      }, next);
    }
  }

  /** Waits until all of each is on the screen at once. */
  async inSight(...selectors) {
    await this.page.waitForFunction(
      (all) =>
        all.every((selector) => {
          const box = document.querySelector(selector)?.getBoundingClientRect();
          return box?.height && box.top > -1 && box.bottom < innerHeight + 1;
        }),
      selectors,
    );
  }

  /** Makes a move by its cards. */
  async make(move) {
    const [option, card] = [`[data-move="${move}"]`, move.split(" ")[1]];
    await this.asked();
    if (!(await this.page.locator(option).count())) await this.press(this.card(card));
    await this.press(option);
  }

  /** Plays at random until the game is over. */
  async playOut(below) {
    const { page } = this;
    const any = async (selector) => {
      const count = await page.locator(selector).count();
      if (count > 0) await this.press(page.locator(selector).nth(below(count)));
    };
    for (await this.asked(); !(await page.locator(".ending").count()); await this.asked()) {
      await any(".card.playable");
      await any(".option");
    }
  }

  async press(locator) {
    const target = typeof locator === "string" ? this.page.locator(locator) : locator;
    // Cards overlap, and the corner with the rank is always in sight.
    await target[this.size === "phone" ? "tap" : "click"]({ position: { x: 8, y: 12 } });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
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

  async upload(name, content, mimeType = "text/plain") {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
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

  /** The screen fits its width, with text of twice the size too. */
  async fits(screen) {
    const widths = await this.page.evaluate(() =>
      ["200%", ""].map((size) => {
        const [root, dialog] = [document.documentElement, document.querySelector("dialog")];
        root.style.fontSize = size;
        return root.scrollWidth + (dialog ? dialog.scrollWidth - dialog.clientWidth : 0);
      }),
    );
    const { width } = this.page.viewportSize();
    assert.deepEqual(widths, [width, width], screen);
  }

  /** The screen fits its width, and axe finds nothing serious. */
  async audit(screen) {
    const { page } = this;
    await this.picture(screen);
    await this.fits(screen);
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

/** Player 1 could win with the 7 at move 5, draws instead, and loses. */
export const LOST = played("hand1=3H,7C,7D,7S hand2=4D,9C,TC,TS stock=QH", [
  "points 7C",
  "points TC",
  "points 7D",
  "points 9C",
  "draw",
  "points TS",
]);
