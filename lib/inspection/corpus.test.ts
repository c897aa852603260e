import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { analyseUpload } from "@/lib/harnesses";
import { CORPUS, hasCorpus, readCorpus } from "@/test/corpus";
import { compareInspections, inspectPackage } from ".";
import { findSecrets } from "./rules/secrets";
import { summarise } from "./summary";

/** The archives that hold a hook or a server, with how many of both. */
const RUNNING = [
  ["anthropics_claude-plugins-official", 31],
  ["cursor_plugins", 15],
  ["gemini-cli-extensions_workspace", 1],
  ["obra_superpowers", 2],
  ["wshobson_agents", 4],
];
const CONFIG = /(^|\/)(hooks[\w-]*|\.?mcp|plugin|gemini-extension|settings)\.json$/;
const textOf = ({ bytes }) => Buffer.from(bytes).toString();

/** Counts with no help from the importers: any object that has a command or an address, under a telling name. */
function declaredIn(value, isInside) {
  if (typeof value !== "object" || value === null) return [];
  const target = value.command ?? value.url ?? value.httpUrl;
  if (isInside && typeof target === "string") return [target];
  return Object.entries(value).flatMap(([key, inner]) =>
    declaredIn(inner, isInside || /^(hooks|mcpServers)$/.test(key)),
  );
}

/** The longest stretch without a variable, since the inventory respells those. */
const literalOf = (text) => text.split(/\$\{[^}]*\}|\$\w+|"|^\.\//).sort((a, b) => b.length - a.length)[0];

describe.skipIf(!hasCorpus)("real packages", () => {
  test.each(RUNNING)(
    "every hook and server of %s is in the inventory, and no summary repeats a fact",
    async (archive, count) => {
      const upload = await readCorpus(archive);
      const listed = [];
      for (const found of analyseUpload(upload, DEFAULT_LIMITS).packages) {
        const prefix = found.root === "." ? "" : `${found.root}/`;
        const inspection = await inspectPackage(found);
        for (const { path, command } of inspection.items)
          listed.push({ path: prefix + path, command: command.replaceAll('"', "") });
        const { rows } = summarise({
          lastApproved: null,
          behaviour: compareInspections(undefined, inspection),
        });
        // A granted tool may be named like a program.
        const facts = rows
          .filter(({ topic }) => topic !== "grants")
          .flatMap((row) => row.facts.map(({ text }) => text));
        expect(facts, found.name).toEqual([...new Set(facts)]);
      }
      const declared = upload.files
        .filter(({ path }) => CONFIG.test(path))
        .flatMap((file) =>
          declaredIn(JSON.parse(textOf(file)), file.path.endsWith("mcp.json")).map((text) => ({
            path: file.path,
            text,
          })),
        );
      // Each needs an entry of its own, so two hooks with one command count twice.
      const absent = declared.filter(({ path, text }) => {
        const item = listed.find((one) => one.path === path && one.command.includes(literalOf(text)));
        if (item) item.command = item.command.replace(literalOf(text), "");
        return !item;
      });
      expect(absent).toEqual([]);
      expect(declared).toHaveLength(count);
    },
  );

  test("no example in any file is taken for a secret", async () => {
    const flagged = [];
    let scanned = 0;
    for (const archive of readdirSync(CORPUS).filter((name) => name.endsWith(".tar.gz"))) {
      for (const file of (await readCorpus(archive.replace(".tar.gz", ""))).files) {
        if ((await findSecrets(file.path, textOf(file), CONFIG.test(file.path))).length > 0)
          flagged.push(file.path);
        scanned++;
      }
    }
    expect(flagged).toEqual([]);
    expect(scanned).toBeGreaterThan(2000);
  }, 60_000);
});
