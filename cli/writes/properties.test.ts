import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyKeyEdits } from "@/lib/core/install/config-edits";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { formatOf, parseData } from "@/lib/core/text/data-formats";
import { cleanText } from "@/lib/core/text/strings";
import { block, entry, installed, projectOf, snapshot, write } from "@/test/install-roots";
import { wantFile } from "./wanted";

const RUNS = { seed: 7, numRuns: 60 };
const oneOf = fc.constantFrom;
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));

const json = fc
  .tuple(
    oneOf("", "// mine\n", "/* { */ "),
    fc.shuffledSubarray([0, 1, 2, 3]),
    fc.tuple(
      oneOf('"theme": "dark"', '"url": "http://x/#y"'),
      oneOf(
        '"servers": {}',
        '"servers": { }',
        '"servers": {\n  }',
        '"servers": { /* none */ }',
        '"servers": {"own": {"a": 1}}',
        '"servers": {\n    "own": 1, // why\n    // later\n  }',
        '"servers": { // none\n  }',
      ),
      oneOf(
        '"rules": {"deny": []}',
        '"rules": {"deny": ["rm", "own",]}',
        '"rules": {\n    "deny": [\n      "own" // why\n    ]\n  }',
        '"rules": {}',
      ),
      oneOf('"version": 2', '"hooks": {"Stop": [{"run": "own"}]}'),
    ),
    oneOf(["", ","], [" ", ", "], ["\n  ", ",\n  "], ["\n\t", ", // note\n\t"], ["\n  ", "\n  , "]),
    oneOf("", "\n", ",\n", " // last\n", "  \n\n", " /* end */"),
  )
  .map(([top, chosen, members, [first, between], end]) => {
    const body = chosen.map((index) => members[index]).join(between);
    return `${top}{${first}${body}${body ? end : end.replace(",", "")}}`;
  });

const toml = fc.oneof(
  joined(
    oneOf("", "# mine\n", "\n", 'model = "x" # why\n\n', "version = 2\n"),
    oneOf("", "[servers]\n", '[servers.own]\ncommand = "a"\n\n[servers.own.env]\nA = "1"\n# after\n'),
    oneOf(
      "",
      '[rules]\ndeny = [\n  "own", # why\n]\n',
      "[rules] # mine\n",
      '[rules.more]\na = """\n[x]\n"""\n',
    ),
    oneOf("", '\n\n[[hooks.Stop]]\nrun = "own"\n', "[hooks]\nStop = []\n"),
  ),
  joined(
    oneOf("servers = {}\n", "servers = { own = { a = 1 } }\n", 'servers.own.command = "a"\n'),
    oneOf("", 'rules.deny = ["rm"]\n', 'rules.allow = ["ls"] # why\n', "rules = { deny = [] }\n"),
  ),
);

const yaml = joined(
  oneOf("", "# mine\n", "---\n", "model: x # why\n\n", "version: 2\n"),
  oneOf(
    "",
    "servers:\n",
    "servers: # none\n",
    "servers: {}\n",
    "servers:\n    own:\n        a: 1 # why\n    # after\n\n",
    "servers: {own: {a: 1}}\n",
  ),
  oneOf(
    "",
    "rules:\n  deny:\n  - rm\n  - own\n",
    "rules:\n  deny: [own, ]\n",
    "rules:\n  deny:\n",
    "rules:\n  note: |\n    text\n\n    more\n",
  ),
  oneOf("", "hooks:\n  Stop:\n    - run: own\n      when:\n# end\n"),
);

const markdown = oneOf("# Mine\n", "# Mine\n\nText é\n\n\n", "\n\nText  \n");

/** A file as people save it, or none at all. */
const saved = (text) =>
  fc.option(
    fc
      .tuple(
        fc.oneof({ arbitrary: text, weight: 8 }, { arbitrary: oneOf("", "\n", " \n\n"), weight: 1 }),
        fc.boolean(),
        fc.boolean(),
        oneOf("", "utf8", "utf16le"),
      )
      .map(([content, crlf, trimmed, marked]) => {
        const ended = (trimmed ? content.replace(/\n$/, "") : content).replaceAll("\n", crlf ? "\r\n" : "\n");
        return marked ? Buffer.from(`\uFEFF${ended}`, marked) : Buffer.from(ended);
      }),
  );

const SETTINGS = [".tool/settings.json", ".tool/config.toml", "config.yaml"];
const projects = fc
  .tuple(saved(json), saved(toml), saved(yaml), saved(markdown))
  .map((files) =>
    [...SETTINGS, "AGENTS.md"].flatMap((path, index) => (files[index] ? [[path, files[index]]] : [])),
  )
  .map(Object.fromEntries);

const awkward = oneOf("plain", 'a "b" \\ # c', "two\nlines\n", "yes", "é ☃ $& }]", "");

function packageOf(name, text) {
  const server = { command: text, args: ["-y", text], env: { "A.B": text }, on: true };
  return [
    wantFile(name, `.tool/skills/${name}/SKILL.md`, text),
    block(name, "AGENTS.md", `${name}: ${text}`),
    ...SETTINGS.flatMap((path) => [
      entry(name, path, ["version"], 1, "default"),
      entry(name, path, ["servers", `${name} x.y`], server),
      entry(name, path, ["rules", "deny"], "rm", "append"),
      entry(name, path, ["rules", "deny"], name, "append"),
      entry(name, path, ["hooks", "Stop"], { run: name, more: [{ text }] }, "append"),
    ]),
  ];
}

const histories = fc.array(fc.tuple(fc.subarray(["a", "b", "c"]), awkward), { minLength: 1, maxLength: 4 });
const wantedBy = ([names, text]) => names.flatMap((name) => packageOf(name, name === "a" ? text : name));
const dataIn = (bytes, path) =>
  parseData(cleanText(bytes ?? Buffer.from("")), formatOf(path), DEFAULT_LIMITS).value;

test("after any installs, a second sync changes nothing and removal restores every byte", async () => {
  const property = fc.asyncProperty(projects, histories, async (files, history) => {
    const root = projectOf(files);
    const original = snapshot(root.folder);
    for (const wanted of history.map(wantedBy)) {
      await write(root, wanted);
      expect((await write(root, wanted)).steps).toEqual([]);
    }
    await write(root, []);
    expect(snapshot(root.folder)).toEqual(original);
  });
  await fc.assert(property, RUNS);
}, 120_000);

test("the files depend on what is wanted, not on the way there, and another parser reads what was meant", async () => {
  const property = fc.asyncProperty(projects, histories, async (files, history) => {
    const [travelled, fresh] = [projectOf(files), projectOf(files)];
    const wanted = wantedBy(history.at(-1));
    for (const step of history) await write(travelled, wantedBy(step));
    await write(fresh, wanted);
    expect(installed(travelled.folder)).toEqual(installed(fresh.folder));

    for (const path of wanted.length > 0 ? SETTINGS : []) {
      const edits = wanted.filter((item) => item.path === path);
      const expected = applyKeyEdits(dataIn(files[path], path) ?? {}, edits);
      expect(dataIn(readFileSync(join(fresh.folder, path)), path)).toEqual(expected);
    }
  });
  await fc.assert(property, { ...RUNS, numRuns: 40 });
}, 120_000);

test("what the user writes between add and remove is all that differs afterwards", async () => {
  const comments = { json: "// later\n", toml: "# later\n", yaml: "# later\n" };
  const property = fc.asyncProperty(json, toml, yaml, async (...texts) => {
    const files = Object.fromEntries(SETTINGS.map((path, index) => [path, `\n${texts[index]}`]));
    const [root, untouched] = [projectOf(files), projectOf(files)];
    await write(
      root,
      packageOf("a", "x").filter(({ op }) => op !== "default"),
    );
    for (const { folder } of [root, untouched]) {
      for (const path of SETTINGS) {
        const text = readFileSync(join(folder, path), "utf8");
        rmSync(join(folder, path));
        writeFileSync(join(folder, path), comments[formatOf(path)] + text);
      }
    }
    await write(root, []);
    expect(snapshot(root.folder)).toEqual(snapshot(untouched.folder));
  });
  await fc.assert(property, { ...RUNS, numRuns: 40 });
}, 120_000);
