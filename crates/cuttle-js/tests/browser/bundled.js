import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";

import { MANUALS, Project, ROOT, snippetsOf } from "../hosts/support.js";
import { gzipped, pageTest, serve } from "./support.js";

const project = new Project();

for (const [manual, root] of Object.entries(MANUALS)) {
  const title = `a Vite app with no settings plays a game, with the bot in a worker (${manual})`;
  pageTest(title, ["desktop"], async (tab) => {
    project.write("package.json", '{ "type": "module" }');
    project.install();
    for (const { name, code } of snippetsOf(root)) project.write(name, code);
    project.write("index.html", '<!doctype html><script type="module" src="./main.js"></script>');
    project.node(join(ROOT, "node_modules/vite/bin/vite.js"), "build", "--base", "./");
    const assets = join(project.folder, "dist/assets");
    const main = readdirSync(assets).filter((name) => name.startsWith("index"));
    assert.ok(gzipped(main.map((name) => join(assets, name))) < 400_000, "the weights are bundled");
    await tab.page.goto((await serve(join(project.folder, "dist"))).url);
    await tab.sees(/won|stalemate/);
  });
}
