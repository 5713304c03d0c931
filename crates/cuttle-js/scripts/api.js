// Holds the built package to api.txt, the listing of its released API. That may grow, and may never
// lose or change a line. `node scripts/api.js --add` adds what is new.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import ts from "typescript";

const root = join(import.meta.dirname, "..");
const listing = join(root, "api.txt");

/** @param {ts.Node} node */
const text = (node) => node.getText().replace(/\s+/g, " ").replace(/;$/, "");

/** @param {string} file */
function statements(file) {
  const source = readFileSync(join(root, "dist", `${file}.d.ts`), "utf8");
  return ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true).statements;
}

/**
 * A line for each field and each variant, so that a new one changes no old line.
 * @param {string} path
 * @param {ts.Node} type
 * @returns {string[]}
 */
function shape(path, type) {
  if (ts.isParenthesizedTypeNode(type)) return shape(path, type.type);
  if (ts.isTypeLiteralNode(type) || ts.isInterfaceDeclaration(type)) {
    return type.members.flatMap((member) =>
      ts.isPropertySignature(member) && member.type
        ? shape(`${path}.${text(member.name)}${member.questionToken ? "?" : ""}`, member.type)
        : `${path}: ${text(member)}`,
    );
  }
  if (!ts.isUnionTypeNode(type)) return [`${path}: ${text(type)}`];
  // Cards, moves and zones are frozen, and too many to list.
  if (type.types.length > 50) return [`${path}: one of ${type.types.length} texts`];
  return type.types.flatMap((variant) => {
    const [, tag] = /\b(?:type|effect): "(.*?)"/.exec(text(variant)) ?? [];
    return shape(tag ? `${path}(${tag})` : path, variant);
  });
}

/**
 * @param {ts.Statement} statement
 * @returns {string[]}
 */
function declared(statement) {
  if (ts.isTypeAliasDeclaration(statement)) return shape(text(statement.name), statement.type);
  if (!ts.isClassDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) {
    return ts.isFunctionDeclaration(statement) || ts.isVariableStatement(statement)
      ? [text(statement).replace("export declare ", "")]
      : [];
  }
  const name = statement.name?.text ?? "";
  const parents = statement.heritageClauses?.map((clause) => `${name} ${text(clause)}`) ?? [];
  if (ts.isInterfaceDeclaration(statement)) return [...parents, ...shape(name, statement)];
  const members = statement.members.map(text).filter((member) => !/^#?private/.test(member));
  return [...parents, ...members.map((member) => `${name}: ${member}`)];
}

const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const entries = Object.entries(exports).filter(([, file]) => file.endsWith(".js"));
const files = entries.map(([, file]) => join(root, file.replace(/js$/, "d.ts")));
const program = ts.createProgram(files, { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
const checker = program.getTypeChecker();
const exported = entries.flatMap(([entry], index) => {
  const source = program.getSourceFile(files[index] ?? "");
  const module = source && checker.getSymbolAtLocation(source);
  const names = module ? checker.getExportsOfModule(module) : [];
  return names.map(({ name }) => `${entry.replace(".", "cuttle-rules")} exports ${name}`);
});

const declarations = [
  ...["error", "game", "rules", "files", "ai"].flatMap((file) => [...statements(file)]),
  ...statements("random").filter(ts.isTypeAliasDeclaration),
  ...statements("generated/types"),
];
const now = [...exported, ...declarations.flatMap(declared)].filter((line) => !/^Any\b/.test(line));
const released = readFileSync(listing, "utf8").split("\n").filter(Boolean);
const lost = released.filter((line) => !now.includes(line));
const added = now.filter((line) => !released.includes(line));

if (lost.length > 0) {
  console.error(`The released API has lost or changed these:\n${lost.join("\n")}`);
  process.exitCode = 1;
} else if (process.argv.includes("--add")) {
  writeFileSync(listing, `${[...new Set(now)].sort().join("\n")}\n`);
} else if (added.length > 0) {
  console.error(
    `To promise these for good, run \`node scripts/api.js --add\`:\n${added.join("\n")}`,
  );
  process.exitCode = 1;
}
