import { expect, test } from "vitest";
import { solveDependencies } from "./dependencies";

/** Each key is `name@version`, the newest first. Each need is a name, or a name and a range. */
function solve(asked: string[], versions: Record<string, string[]>) {
  const [packages, needs] = [new Map(), new Map()];
  for (const [id, wanted] of Object.entries(versions)) {
    const [label, version] = id.split("@");
    if (!packages.has(label)) packages.set(label, { label, versions: [], isAsked: asked.includes(label) });
    packages.get(label).versions.push({ id, version });
    const parts = wanted.map((need) => need.split(" "));
    needs.set(
      id,
      parts.map(([name, range = null]) => ({ name, range, packageId: name })),
    );
  }
  const { chosen, problems } = solveDependencies({ packages, needs }, asked);
  return [[...chosen.values()].map(({ id }) => id).sort(), Object.fromEntries(problems)];
}

const LIB = { "lib@2.0.0": [], "lib@1.5.0": [], "lib@1.0.0": [] };

test("ranges are intersected, and in a conflict the first wins", () => {
  const both = { ...LIB, "a@1.0.0": ["lib >=1.2"], "b@1.0.0": ["lib ^1"], "c@1.0.0": ["lib 1.0.0"] };
  expect(solve(["a", "b", "c"], both)).toEqual([
    ["a@1.0.0", "b@1.0.0", "lib@1.5.0"],
    { c: "c needs lib 1.0.0, but another package needs >=1.2 ^1." },
  ]);
});

test("a version that is given up leaves no range behind", () => {
  const [chosen] = solve(["a"], { ...LIB, "a@2.0.0": ["lib ^2", "gone"], "a@1.0.0": ["lib ^1"] });
  expect(chosen).toEqual(["a@1.0.0", "lib@1.5.0"]);
});

test("a circle is named from each of its packages", () => {
  expect(solve(["a", "b", "c"], { "a@1.0.0": ["b"], "b@1.0.0": ["a"], "c@1.0.0": ["c"] })).toEqual([
    [],
    {
      a: "These packages need each other in a circle: a → b → a.",
      b: "These packages need each other in a circle: b → a → b.",
      c: "These packages need each other in a circle: c → c.",
    },
  ]);
});

test("a long chain that ends in nothing is not tried in every combination", () => {
  const chain = Array.from({ length: 300 }, (_, n) => [
    `p${Math.floor(n / 10)}@${10 - (n % 10)}.0.0`,
    [`p${Math.floor(n / 10) + 1}`],
  ]);
  expect(solve(["p0"], Object.fromEntries(chain))).toEqual([
    [],
    { p0: expect.stringContaining("p29 needs p30") },
  ]);
});
