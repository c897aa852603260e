import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { expect, test } from "vitest";
import { HARNESSES } from "./registry";

const CHECKOUT = join(import.meta.dirname, "../..");
const TARGETS_FOLDER = "lib/harnesses/targets/";

/** The files outside a harness's folder that may name it. A new harness needs no line in any of them. */
const MAY_NAME_A_HARNESS = [
  // Sample packages, which must be written in some harness's format.
  "lib/harnesses/templates.ts",
  "lib/harnesses/install/start-hook.ts",
  "lib/services/operations/examples/files.ts",
  // Harnesses load each other's skills, so every SKILL.md is read with the placeholders that Claude Code introduced.
  "lib/harnesses/kit/fields/syntax.ts",
  // What past releases of the `agents` CLI wrote.
  "lib/harnesses/agents-folder/migration.ts",
];

/** Also ordinary words, or names that belong to no single harness. */
const NOT_TELLING =
  /^(cursor|continue|Continue|XDG_CONFIG_HOME|(LOCAL)?APPDATA|PLUGIN_(ROOT|DATA)|\.(agents|config|github|vscode))$/;

/** A harness's title, its own hidden folders and files, and its variables. */
function wordsOf({ title, setup, hookDialect, layouts }) {
  const paths = [...setup.homeMarkers, ...Object.values(layouts).flatMap(({ markers }) => markers)];
  const hidden = paths.map((path) => path.split("/")[0]).filter((name) => name.startsWith("."));
  const moving = (setup.homeVariables ?? []).map(({ name }) => name);
  const forHooks = Object.values(hookDialect?.variables ?? {}).flat();
  return [title, ...hidden, ...moving, ...forHooks];
}

// An open format has no `setup`.
const PROGRAMS = HARNESSES.filter(({ setup }) => setup);
const isTelling = (word) => !NOT_TELLING.test(word);
const IDS = PROGRAMS.map(({ id }) => id).filter(isTelling);
const WORDS = [...new Set(PROGRAMS.flatMap(wordsOf))].filter(isTelling);

function textOf(node) {
  if (node?.type === "StringLiteral" || node?.type === "JSXText") return node.value;
  return node?.type === "TemplateElement" ? node.value.raw : node?.type === "RegExpLiteral" && node.pattern;
}

/** The words of harnesses among a file's strings and keys. Comments may name what they like. */
function harnessWordsIn(path, text) {
  if (![...IDS, ...WORDS].some((word) => text.includes(word))) return [];
  const plugins = path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  const found = new Set();
  JSON.stringify(parse(text, { sourceType: "module", plugins }).program, (key, node) => {
    const value = key === "key" ? (node?.name ?? textOf(node)) : textOf(node);
    // The `source` of an import is a path of ours.
    if (value && key !== "source") {
      if (IDS.includes(value)) found.add(value);
      for (const word of WORDS) {
        const isThere = word.includes(" ") ? value.includes(word) : value.split(/[^\w.-]+/).includes(word);
        if (isThere) found.add(word);
      }
    }
    return typeof node === "bigint" ? undefined : node;
  });
  return [...found];
}

test("each folder under targets/ is registered, under its own name", () => {
  const entries = readdirSync(join(CHECKOUT, TARGETS_FOLDER), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(HARNESSES.map(({ id }) => id).toSorted()).toEqual(folders.toSorted());
});

test("no source outside targets/ names a harness, its paths or its variables", () => {
  const paths = ["app", "cli", "db", "lib"]
    .flatMap((top) => readdirSync(join(CHECKOUT, top), { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !path.startsWith(TARGETS_FOLDER));
  const naming = paths
    .map((path) => [path, harnessWordsIn(path, readFileSync(join(CHECKOUT, path), "utf8"))])
    .filter(([, words]) => words.length > 0);
  // Each exception must still be needed, which also shows that the search finds something.
  expect(Object.fromEntries(naming)).toEqual(
    Object.fromEntries(MAY_NAME_A_HARNESS.map((path) => [path, expect.any(Array)])),
  );
});
