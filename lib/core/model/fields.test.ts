import { expect, test } from "vitest";
import { absenceWeakens, effectOf } from "./fields";

const rule = (effect) => ({ tool: "shell", effect });

test.each([
  [{ kind: "skill" }, "manualOnly", "restricts"],
  [{ kind: "skill" }, "allowedTools", "behaves"],
  [{ kind: "skill" }, "argumentHint", "describes"],
  [{ kind: "skill" }, "license", "describes"],
  [{ kind: "skill" }, "description", "behaves"],
  [{ kind: "skill", manualOnly: true }, "description", "describes"],
  [{ kind: "agent" }, "color", "describes"],
  [{ kind: "agent", approval: "deny-unlisted" }, "approval", "restricts"],
  [{ kind: "agent", approval: "never-ask" }, "approval", "behaves"],
  [{ kind: "agent", rules: [rule("allow"), rule("ask")] }, "rules", "restricts"],
  [{ kind: "agent", rules: [rule("allow")] }, "rules", "behaves"],
  [{ kind: "hook", canBlock: true }, "matcher", "restricts"],
  [{ kind: "hook" }, "matcher", "behaves"],
  [{ kind: "mcp" }, "constructor", "behaves"],
])("in %j, %s %s", (component, field, effect) => {
  expect(effectOf(component, field)).toBe(effect);
});

test.each([
  [{ kind: "hook", canBlock: true }, true],
  [{ kind: "hook" }, false],
  [{ kind: "permissions", rules: [rule("deny")] }, true],
  [{ kind: "permissions", rules: [rule("allow")] }, false],
  [{ kind: "agent", rules: [rule("deny")], readOnly: true }, false],
])("leaving out %j weakens: %s", (component, weakens) => {
  expect(absenceWeakens(component)).toBe(weakens);
});
