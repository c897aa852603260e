import { expect, test } from "vitest";
import { exported, FULL_PLUGIN, skillText } from "@/test/packages";
import { bundleFiles } from "../export/bundle";
import { VERIFIERS } from "./verifiers";

const verifierOf = (id) => VERIFIERS.find(({ target }) => target === id);

/** What a harness's last step finds wrong with an answer about a lone skill. */
function faultsIn(target, output) {
  const { files } = exported({ "lint/SKILL.md": skillText("lint") }, target, verifierOf(target).form);
  const plan = verifierOf(target).plan("lint", files);
  return plan.faultsIn(plan.steps((path) => path).at(-1), output);
}

test.each(VERIFIERS)(
  "$target takes no answer that is empty or not its own for a load",
  ({ target, form, plan }) => {
    const planned = plan("release", exported(FULL_PLUGIN, target, form).files);
    const asking = planned.steps((path) => path).filter((step) => step.read);
    if (asking.length === 0) expect(planned.faultsInPrompt("Please deploy the notes.")).not.toEqual([]);
    for (const step of asking) {
      for (const output of ["", "[]", "{}", "Please sign in."]) {
        expect(planned.faultsIn(step, output), `${step.args.join(" ")}: ${output}`).not.toEqual([]);
      }
    }
  },
);

test("a listing is read between notices, and with Windows line ends", () => {
  const loaded = JSON.stringify([{ isActive: true, skills: [{ name: "lint" }] }], null, 2);
  const output = `[WARN] Old release\n${loaded}\nDone.\n`.replaceAll("\n", "\r\n");
  expect(faultsIn("gemini", output)).toEqual([]);
});

test("a built-in skill of the same name does not count", () => {
  const listed = (location) => JSON.stringify([{ name: "lint", location }]);
  expect(faultsIn("opencode", listed("project/.opencode/skills/lint/SKILL.md"))).toEqual([]);
  expect(faultsIn("opencode", listed("<built-in>"))).toEqual(["It does not list the skill lint."]);
});

test.each(VERIFIERS)(
  "$target has each guard that it gets started by the recorder, once",
  ({ target, form, plan }) => {
    const bundle = exported(FULL_PLUGIN, target, form);
    const planned = plan("release", bundleFiles(bundle));
    const guards = planned.guards.hooks.filter(
      ({ event, isRecorded }) => event === "before-tool" && isRecorded,
    );
    const delivered = bundle.components.filter(({ name }) => name.startsWith("before-tool"));
    expect(guards).toHaveLength(delivered.length);
    const text = planned.files(["/the-recorder"]).map(({ bytes }) => Buffer.from(bytes).toString());
    expect(text.join("").split("/the-recorder").length - 1).toBe(
      planned.guards.hooks.filter(({ isRecorded }) => isRecorded).length,
    );
  },
);
