import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../hub-process";
import { codesIn } from "./in-source";
import { codesPage, SECTIONS } from "./page";

function readSources() {
  const paths = ["app", "cli", "db", "lib"]
    .flatMap((folder) =>
      readdirSync(join(CHECKOUT, folder), { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(CHECKOUT, path), "utf8")]));
}

test("test/codes/table.yaml explains each code that the source uses, once, and no other", () => {
  const used = codesIn(readSources());
  const listed = SECTIONS.flatMap(({ codes }) => Object.keys(codes));
  expect({
    missing: [...used]
      .filter(([code]) => !listed.includes(code))
      .map(([code, [place]]) => `${code} (${place})`),
    unused: listed.filter((code) => !used.has(code)),
    twice: listed.filter((code, index) => listed.indexOf(code) !== index),
  }).toEqual({ missing: [], unused: [], twice: [] });
});

test("docs/codes.md is current; if not, run `npm run docs:codes`", async () => {
  const path = join(CHECKOUT, "docs/codes.md");
  const existed = existsSync(path);
  await expect(codesPage()).toMatchFileSnapshot(path);
  expect(existed).toBe(true);
});

const ERRORS = "export class Refusal { constructor(kind: string, readonly code: string) {} }";

test.each([
  ['new Refusal("not_found", "a_b");', ["a_b"]],
  ['const warn = (code: string) => code; warn(late ? "a" : (other ?? "b"));', ["a", "b"]],
  ['const NAME = "a"; new Refusal("invalid", NAME);', ["a"]],
  ['const notice = { code: "a", message: "b" };', ["a"]],
  ['interface Fault { code: "a" | "b" }', ["a", "b"]],
  ['const refused = "a" satisfies RefusalCode;', ["a"]],
  ['const note = { code: "a", why: "It is lost." };', []],
  ['if (error.code === "a") log("b"); // new Refusal("invalid", "c")', []],
])("the codes in %s are %j", (text, codes) => {
  expect([...codesIn({ "errors.ts": ERRORS, "use.ts": text }).keys()]).toEqual(codes);
});
