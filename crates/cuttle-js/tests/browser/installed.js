// The packed file, as a user gets it: installed outside the checkout, with the docs' snippets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { file } from "../package/support.js";
import { ROOT, gzipped, pageTest, serve } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "cuttle-user-"));
after(() => rmSync(folder, { recursive: true }));

function run(command, args, cwd = folder) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    assert.fail(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}
const tool = (name, ...args) => run(join(ROOT, "node_modules/.bin", name), args);
const write = (name, text) => writeFileSync(join(folder, name), text);

/** A snippet for the browser starts with the name of its file. */
const snippets = ["README.md", "crates/cuttle-js/README.md", "docs/javascript.md"]
  .flatMap((path) => [...String(file(path)).matchAll(/^```js\n(.*?)^```/gms)])
  .map(([, code], index) => ({
    name: /^\/\/ (\w+\.js)\n/.exec(code)?.[1] ?? `snippet${index}.js`,
    code,
  }));

test("the packed file installs, and each snippet runs in Node", () => {
  const [{ filename, files }] = JSON.parse(
    run("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", folder], ROOT),
  );
  assert.deepEqual(
    files
      .map(({ path }) => path)
      .filter((path) => !path.startsWith("dist/"))
      .sort(),
    ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "package.json"],
  );
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${filename}`]);

  assert.ok(snippets.length >= 7);
  for (const { name, code } of snippets) write(name, code);
  for (const { name } of snippets) if (name.startsWith("snippet")) run(process.execPath, [name]);
  write("required.cjs", 'console.log(require("cuttle-rules").Game.deal("classic", 42n).status())');
  assert.equal(run(process.execPath, ["required.cjs"]), "move 1\n");
  assert.doesNotMatch(
    readFileSync(join(folder, "node_modules/cuttle-rules/README.md"), "utf8"),
    /\]\(/,
    "a link would be dead on npm",
  );
});

test("the snippets pass tsc --strict, and mistakes do not", () => {
  write(
    "mistakes.ts",
    `import { Game } from "cuttle-rules";
    // @ts-expect-error
    Game.deal("clasic");
    // @ts-expect-error
    Game.deal("classic").view(3);
    // @ts-expect-error
    Game.deal("classic").view(1).stocksize;
    // @ts-expect-error
    Game.deal("classic").events(1).map((event) => event.type === "thawed" && event.zone);`,
  );
  // Node's own types would take longer to check than all the rest.
  write("node.d.ts", 'declare module "node:assert/strict";');
  const options = [
    "--strict",
    "--noEmit",
    "--checkJs",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--skipDefaultLibCheck",
  ];
  tool("tsc", ...options, "mistakes.ts", "node.d.ts", ...snippets.map(({ name }) => name));
});

pageTest(
  "a Vite app with no settings plays a game, with the bot in a worker",
  ["desktop"],
  async (tab) => {
    write("index.html", '<!doctype html><script type="module" src="./main.js"></script>');
    tool("vite", "build", "--base", "./");
    const assets = join(folder, "dist/assets");
    const main = readdirSync(assets).filter((name) => name.startsWith("index"));
    assert.ok(gzipped(main.map((name) => join(assets, name))) < 400_000, "the weights are bundled");
    await tab.page.goto((await serve(join(folder, "dist"))).url);
    await tab.sees(/won|stalemate/);
  },
);
