import { expect, test, vi } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { projectOf } from "@/test/places";
import { Gathered } from "./install-list";

test("the stage is shown a package's files early, unless the package needs consent", () => {
  const foresee = vi.fn();
  const gathered = new Gathered(projectOf(), {}, { foresee });
  const add = (name, runs) => {
    const files = [makeFile(`.claude/skills/${name}/SKILL.md`, name)];
    gathered.add(`acme/${name}`, [{ target: "claude", files, edits: [], runs }]);
  };
  add("runs", [{ kind: "shell-injection", path: "SKILL.md", command: "date", when: "When it loads" }]);
  add("text", []);
  expect(gathered.wanted.map(({ owner }) => owner)).toEqual(["acme/runs", "acme/text"]);
  expect(foresee.mock.calls).toEqual([[[gathered.wanted[1]]]]);
});
