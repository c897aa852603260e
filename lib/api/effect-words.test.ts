import { expect, test } from "vitest";
import { ROUTES, type Route } from "@/lib/harnesses/serve/routes";
import type { Effect } from "./calls/effects";
import { describeEffect, effectLines } from "./effect-words";

type Change = Effect["changes"][number];

const skills = (count: number) => Array.from({ length: count }, (_, index) => `skill:s${index}`);
const of = (...harnesses: string[]) => ROUTES.filter(({ harness }) => harnesses.includes(harness));

function change(routes: readonly Route[], rest: Partial<Change>): Change {
  const nothing = {
    before: null,
    after: null,
    components: [],
    gained: [],
    lost: [],
    waiting: [],
    keptBack: null,
  };
  return { collection: "acme/all", package: "acme/pdf", routes, ...nothing, ...rest };
}

function effect(changes: Change[], rest: Partial<Effect> = {}): Effect {
  const usedHarnesses = ["claude", "codex", "gemini", "opencode"];
  return {
    fingerprint: "f",
    changes,
    versions: [],
    keysEnded: 0,
    needsMoreApprovals: false,
    usedHarnesses,
    ...rest,
  };
}

test("says who stays, who gains and who waits, and why", () => {
  const lines = effectLines(
    effect([
      change(of("gemini"), { after: "1.12.0", gained: skills(25), waiting: skills(8) }),
      change(of("codex"), { before: "1.11.0", after: "1.11.0", keptBack: "1.12.0" }),
    ]),
  );
  expect(lines).toEqual([
    "acme/pdf in acme/all:",
    "  Codex stays at 1.11.0 (1.12.0 is withheld).",
    "  Gemini CLI gets 1.12.0, gains 25 skills and waits for 8.",
    expect.stringContaining("A reviewer can accept"),
  ]);
});

test("names the route where a harness's routes fare differently, and puts the loss first", () => {
  const index = ROUTES.filter(({ target }) => target === "skills");
  const rest = ROUTES.filter(({ target }) => target !== "skills");
  const lines = effectLines(
    effect([change(rest, { before: "1.0.3", after: "1.0.2" }), change(index, { before: "1.0.3" })]),
  );
  expect(lines.slice(1)).toEqual([
    "  OpenCode, OpenCode 2, Kilo and Hermes, by their skill index, lose the package.",
    "  The skills CLI and any MCP client lose the package.",
    "  Claude Code, Codex and Gemini CLI fall back from 1.0.3 to 1.0.2.",
    "  OpenCode, by the client, falls back from 1.0.3 to 1.0.2.",
  ]);
});

test("joins collections that fare alike, and every harness", () => {
  const update = { before: "1.0.0", after: "1.1.0", lost: ["agent:old"] };
  const words = describeEffect(
    effect([change(ROUTES, update), change(ROUTES, { ...update, collection: "acme/pilot" })]),
  );
  const text = "Every harness moves from 1.0.0 to 1.1.0 and loses 1 agent (old).";
  expect(words.lead).toEqual([
    { about: "acme/pdf in acme/all and acme/pilot", sentences: [{ text, isLoss: true }] },
  ]);
  expect(words.folded).toEqual([]);
});

test("folds what other harnesses gain, but not what they lose", () => {
  const gain = effect([change(of("zed"), { after: "1.0.0" })]);
  expect(effectLines(gain)).toEqual(["Nothing changes for the harnesses that you use."]);
  expect(describeEffect(gain).folded).toMatchObject([{ sentences: [{ text: "Zed gets 1.0.0." }] }]);
  expect(describeEffect({ ...gain, usedHarnesses: ["zed"] }).lead).toHaveLength(1);
  expect(effectLines(effect([change(of("zed"), { before: "1.0.0" })]))).toContain("  Zed loses the package.");
});

test("counts the packages of a large promotion, and names those that are lost", () => {
  const added = skills(300).map((_, index) => change(ROUTES, { package: `acme/p${index}`, after: "1.0.0" }));
  const large = effect([...added, change(of("codex"), { before: "1.0.0" })]);
  expect(effectLines(large)).toEqual([
    "In acme/all:",
    "  Codex loses 1 package (acme/pdf).",
    "  Every harness gains 300 packages.",
  ]);
  expect(describeEffect(large).folded).toHaveLength(301);
});

test("tells of versions, approvals and keys, and that nothing is delivered differently", () => {
  const versions = ["1.0.3", "1.0.4"].map(
    (version) => ({ version, before: "approved", after: "revoked" }) as const,
  );
  expect(effectLines(effect([], { versions, keysEnded: 2, needsMoreApprovals: true }))).toEqual([
    "1.0.3 and 1.0.4 will be revoked.",
    "This approval is not enough by itself: the policy asks for more.",
    "2 pull keys will stop working.",
    "No collection that you can read changes what it delivers.",
  ]);
});
