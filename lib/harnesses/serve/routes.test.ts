import { expect, test } from "vitest";
import { TARGETS } from "../index";
import { DEFAULT_HARNESSES, ROUTES } from "./routes";

test("routes serve every target and form, and no other", () => {
  const all = TARGETS.flatMap(({ id, forms }) => forms.map((form) => `${id} ${form}`));
  expect(new Set(ROUTES.map(({ target, form }) => `${target} ${form}`))).toEqual(new Set(all));
});

test.each([
  ["codex", ["Codex, by its marketplace", "Codex, by the client"]],
  ["gemini", ["Gemini CLI, by its extension", "Gemini CLI, by the client"]],
  ["hermes", ["Hermes, by its skill index", "Hermes, by the client", "Hermes, as a download"]],
])("%s has its main route first", (id, labels) => {
  expect(ROUTES.filter(({ harness }) => harness === id).map(({ label }) => label)).toEqual(labels);
});

test("the harnesses that were tried lead, and no open format", () => {
  expect(DEFAULT_HARNESSES).toEqual(["claude", "codex", "copilot_cli", "gemini", "opencode", "kilo"]);
});
