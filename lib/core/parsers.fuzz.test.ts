import { posix, win32 } from "node:path";
import fc from "fast-check";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { describe, expect } from "vitest";
import { parseDocument, parse as parseYaml } from "yaml";
import { fuzz, isStorable, outcomeOf } from "@/test/fuzz/check";
import { ODD_CHARACTERS, PATH_TOKENS, splicedText, splicesOf, textOf } from "@/test/fuzz/mutations";
import { resolvePath } from "./files/file-set";
import { checkPath, normalisePath } from "./files/paths";
import { comparePaths } from "./files/tree";
import { DEFAULT_LIMITS } from "./limits";
import { parseData, stringifyData } from "./text/data-formats";
import { joinFrontmatter, parseFrontmatter, splitFrontmatter } from "./text/frontmatter";
import { isSlug, slugify } from "./text/slug";
import { lineFinder } from "./text/strings";

const path = textOf(PATH_TOKENS, 8);

describe("paths", () => {
  fuzz("one that is accepted stays in its folder, on POSIX and on Windows", 2000, path, async (written) => {
    const { result, refusal } = await outcomeOf(() => {
      checkPath(normalisePath(written), DEFAULT_LIMITS);
      return normalisePath(written);
    });
    if (refusal) return expect(refusal.message).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
    expect(posix.resolve("/top", result)).toBe(`/top/${result}`);
    expect(win32.resolve("D:\\top", result)).toBe(`D:\\top\\${result.replaceAll("/", "\\")}`);
    expect(result).not.toMatch(/(^|\/)\.git[. ]*(\/|$)/i);
    expect(result).toBe(result.normalize("NFC"));
  });

  fuzz("a reference leads where Node says, or nowhere", 1000, path, (reference) => {
    const found = resolvePath("in/here", reference);
    if (found === undefined) return;
    const expected = posix.resolve("/top/in/here", reference.normalize("NFC").replaceAll("\\", "/"));
    expect(posix.join("/top", found)).toBe(expected);
  });

  fuzz("they sort as their UTF-8 bytes do", 1000, fc.tuple(path, path), ([a, b]) => {
    expect(Math.sign(comparePaths(a, b))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
  });

  fuzz("a name becomes a slug that can be a folder, or nothing", 1000, path, (name) => {
    const slug = slugify(name);
    if (slug === "") return;
    expect([isSlug(slug), slugify(slug)]).toEqual([true, slug]);
    checkPath(slug, DEFAULT_LIMITS);
  });
});

const SYNTAX = [
  ..."a b name 1 1.10 null yes : - ? , = . # ' \" [ ] { } | > * & *a &a << ! % @ \\ \\0 \\ud800 --- ...".split(
    " ",
  ),
  ..."!!set !!omap !!binary __proto__ toString constructor <example> </example> // /*".split(" "),
  ...["\n", "\n", "\n  ", " ", ": ", ": ", "- ", "\na: ", ...ODD_CHARACTERS],
];
const scrap = textOf(SYNTAX, 5);
const key = fc.oneof(fc.constantFrom("name", "tools", "a.b", "toString"), scrap).filter(isKept);
const words = scrap.filter(isStorable);
const { value: data } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    words,
    fc.boolean(),
    fc.integer(),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const record = fc.dictionary(key, data, { maxKeys: 4, noNullPrototype: true });

function isKept(name) {
  return name !== "__proto__" && isStorable(name);
}

/** Random text in a format's tokens, or a valid file of that format with a few changes. */
const nearly = (format) =>
  fc.oneof(
    textOf(SYNTAX, 30),
    fc
      .tuple(record, splicesOf(scrap))
      .map(([value, splices]) => splicedText(stringifyData(value, format), splices)),
  );

describe.each(["json", "toml", "yaml"])("%s", (format) => {
  fuzz("is read back as it was written", 200, record, (value) => {
    expect(parseData(stringifyData(value, format), format, DEFAULT_LIMITS).value).toEqual(value);
  });

  fuzz("gives plain data or a fault, with lines that exist", 500, nearly(format), (text) => {
    const parsed = parseData(text, format, DEFAULT_LIMITS);
    const keys = Object.keys(parsed.value ?? {});
    const lines =
      "fault" in parsed ? [parsed.line] : [[], ["absent"], ...keys.map((one) => [one])].map(parsed.lineOf);
    expect(Math.min(...lines)).toBeGreaterThanOrEqual(1);
    expect(Math.max(...lines)).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    expect(isStorable(parsed), "it can be stored").toBe(true);
    if ("fault" in parsed) return;
    expect(structuredClone(parsed.value)).toEqual(JSON.parse(JSON.stringify(parsed.value)));
    for (const one of keys) expect(() => `${parsed.value[one]}`).not.toThrow();
  });
});

fuzz("a JSON key's line is where its parser finds it", 300, record, (value) => {
  const text = stringifyData(value, "json");
  const { lineOf } = parseData(text, "json", DEFAULT_LIMITS);
  for (const [name, inner] of Object.entries(value)) {
    const keys = Array.isArray(inner) ? [...inner.keys()] : [];
    for (const place of [[name], ...keys.map((index) => [name, index])]) {
      expect(lineOf(place)).toBe(lineFinder(text)(findNodeAtLocation(parseTree(text), place).offset));
    }
  }
});

fuzz("YAML that its parser rejects is a fault", 500, nearly("yaml"), (text) => {
  const isRejected = parseDocument(text, { logLevel: "silent" }).errors.length > 0;
  if (isRejected) expect(parseData(text, "yaml", DEFAULT_LIMITS)).toHaveProperty("fault");
});

describe("frontmatter", () => {
  const read = (markdown) => parseFrontmatter(splitFrontmatter(markdown).frontmatter ?? "", DEFAULT_LIMITS);
  const body = textOf(SYNTAX).filter((text) => !/\r|^\uFEFF/.test(text));

  fuzz(
    "is read back as it was written, also by a strict parser",
    300,
    fc.tuple(record, body),
    ([value, text]) => {
      const markdown = joinFrontmatter(value, text);
      const { frontmatter = "{}", body } = splitFrontmatter(markdown);
      expect([read(markdown).value, parseYaml(frontmatter), body.trimStart()]).toEqual([
        value,
        value,
        text.trimStart(),
      ]);
    },
  );

  fuzz(
    "fails only past a limit, and what the fallback read can be written anew",
    1000,
    nearly("yaml"),
    (text) => {
      const parsed = read(`---\n${text.replaceAll("\0", "").toWellFormed()}\n---\n`);
      if ("fault" in parsed) return expect(parsed.fault).toContain("SKILLCRIB_MAX_");
      const again = read(joinFrontmatter(parsed.value, "Body"));
      expect(again.malformed).toBeUndefined();
      expect(Object.keys(again.value)).toEqual(Object.keys(parsed.value));
    },
  );

  fuzz("a byte order mark and CRLF change nothing", 300, nearly("yaml"), (text) => {
    const clean = `---\n${text.replaceAll("\r", "")}\n---\nBody\n`;
    expect(splitFrontmatter(`\uFEFF${clean.replaceAll("\n", "\r\n")}`)).toEqual(splitFrontmatter(clean));
  });

  const line = textOf(SYNTAX.filter((token) => !/[\r\n\0]|example/.test(token))).filter(
    (text) => !/[\r\n]/.test(text),
  );
  fuzz(
    "a broken line never hides a limit that follows it",
    1000,
    fc.tuple(line, line),
    ([description, tools]) => {
      const parsed = read(`---\ndescription: a: ${description}\ntools: Read ${tools}\nreadonly: true\n---\n`);
      if ("fault" in parsed) return expect(parsed.overLimit).toBe(true);
      expect(parsed.value).toMatchObject({ tools: expect.stringMatching(/^Read/), readonly: true });
    },
  );
});
