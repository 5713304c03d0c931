// The packed file, as a user gets it: installed into a project outside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const ROOT = join(import.meta.dirname, "../..");

/** The roots of the manuals whose snippets must run: today's, and the last release's. */
export const MANUALS = { today: join(ROOT, "../..") };
if (process.env.CUTTLE_LAST_RELEASE) MANUALS.released = process.env.CUTTLE_LAST_RELEASE;
else console.log("Skipped: the last release's JavaScript, since CUTTLE_LAST_RELEASE is not set");

/** A manual's snippets. One that starts with the name of a file needs a browser or another file. */
export function snippetsOf(root) {
  return ["README.md", "crates/cuttle-js/README.md", "docs/javascript.md"]
    .flatMap((path) => [...readFileSync(join(root, path), "utf8").matchAll(/^```js\n(.*?)^```/gms)])
    .map(([, code], index) => ({
      name: /^\/\/ (\w+\.js)\n/.exec(code)?.[1] ?? `snippet${index}.js`,
      code,
    }));
}

export class Project {
  folder = mkdtempSync(join(tmpdir(), "cuttle-user-"));

  constructor() {
    after(() => rmSync(this.folder, { recursive: true }));
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** Runs Node, which must succeed, and gives what it printed. */
  node(...args) {
    // A program of the user's is no part of this run of tests.
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.folder,
      env,
      encoding: "utf8",
    });
    assert.equal(status, 0, `${args.join(" ")}\n${stdout}${stderr}`);
    return stdout;
  }

  /** On Windows `npm` is a script for the shell, so this runs the one that started the tests. */
  npm(...args) {
    assert.ok(process.env.npm_execpath, "Start these tests with npm run.");
    return this.node(process.env.npm_execpath, "--prefer-offline", "--no-audit", ...args);
  }

  /** Packs the package as it was last built, and installs it. */
  install() {
    const [packed] = JSON.parse(this.npm("pack", "--ignore-scripts", "--json", ROOT));
    this.npm("install", "--ignore-scripts", `./${packed.filename}`);
    return packed;
  }
}
