// The package in its users' hosts. `project/` is such a user's project, with the hosts to install.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { MANUALS, Project, ROOT, snippetsOf } from "./support.js";

const project = new Project();
cpSync(join(import.meta.dirname, "project"), project.folder, { recursive: true });
project.npm("ci", "--ignore-scripts");
const { filename, files } = project.install();

const tool = (...args) => project.npm("exec", "--no", "--", ...args);
// The types that Jest brings along would take longer to check than all the rest.
const STRICT = ["--strict", "--typeRoots", "none", "--target", "es2022", "--skipDefaultLibCheck"];

test("the packed file has what it should, and passes publint and attw", () => {
  const paths = files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
  assert.deepEqual(paths.sort(), ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "package.json"]);
  assert.doesNotMatch(readFileSync(join(ROOT, "README.md"), "utf8"), /\]\(/, "dead on npm");
  tool("publint", "--strict", filename);
  tool("attw", filename);
});

for (const [manual, root] of Object.entries(MANUALS)) {
  test(`each snippet passes tsc --strict, and runs in Node (${manual})`, () => {
    const snippets = snippetsOf(root);
    assert.ok(snippets.length >= 4);
    mkdirSync(join(project.folder, manual));
    project.write(`${manual}/package.json`, '{ "type": "module" }');
    for (const { name, code } of snippets) project.write(`${manual}/${name}`, code);
    const paths = snippets.map(({ name }) => `${manual}/${name}`);
    for (const path of paths) if (path.includes("/snippet")) project.node(path);
    tool("tsc", ...STRICT, "--noEmit", "--checkJs", "--module", "nodenext", "node.d.ts", ...paths);
  });
}

for (const module of ["commonjs", "node16"]) {
  test(`TypeScript compiles for ${module}, refuses mistakes, and its program runs`, () => {
    tool("tsc", ...STRICT, "--module", module, "--outDir", module, "typed.ts");
    assert.equal(project.node(`${module}/typed.js`), "permanent KS move.stockNotEmpty 1\n");
  });
}

test("import and require give the same classes", () => {
  const same =
    'import("cuttle-rules").then((it) => console.log(it.Game === require("cuttle-rules").Game))';
  assert.equal(project.node("--eval", same), "true\n");
});

for (const [host, options] of [
  ["with its default settings", []],
  ["under jsdom", ["--env=jsdom"]],
]) {
  test(`Jest runs it ${host}`, () => {
    const report = JSON.parse(tool("jest", "--json", "--no-cache", ...options));
    assert.deepEqual([report.numPassedTests, report.numTotalTests], [3, 3]);
  });
}

test("it lives in Vue's state and in a Pinia store", () => {
  assert.match(project.node("--test-reporter=tap", "vue.mjs"), /^# pass 6$/m);
  tool("tsc", ...STRICT, "--noEmit", "--skipLibCheck", "--module", "nodenext", "watched.ts");
});

test("the scripts need no Unix shell, and the locks name no registry", () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const script of Object.values(scripts)) {
    assert.doesNotMatch(script, /[*?$';]|\b[A-Z_]+=/);
    // Under `npm --prefix` on Windows, npm 10 takes a bare `install` for a global one of `.`.
    assert.doesNotMatch(script, /npm (install|i)\b/);
  }
  for (const lock of ["package-lock.json", "tests/hosts/project/package-lock.json"]) {
    assert.doesNotMatch(readFileSync(join(ROOT, lock), "utf8"), /"resolved"/);
  }
});
