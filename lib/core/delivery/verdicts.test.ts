import { expect, test } from "vitest";
import { countInWords, routeVerdicts, verdictWord } from "./verdicts";

const route = { target: "skills", form: "plugin" };
const components = ["a", "b", "c"].map((name) => ({ kind: "skill", name, path: name }));
const loss = (component, more = {}) => ({ id: "n", component, weakens: true, ...more });

test.each([
  ["nothing is lost", {}, "native: 3 of 3 components"],
  ["one does not reach it", { verdict: "partial", missing: ["skill:a"] }, "partial: 2 of 3 components"],
  ["one waits", { notes: [loss("skill:a")] }, "partial: 2 of 3 components, 1 waiting"],
  ["a guard is lost", { notes: [loss("hook:g")] }, "withheld: 0 of 3 components"],
  ["it gets its own files", { notes: [loss("hook:g", { ownFiles: true })] }, "native: 3 of 3 components"],
  ["it loads nothing", { verdict: "unsupported" }, "unsupported: 0 of 3 components"],
  [
    "the gate says that the loss was accepted",
    { verdict: "partial", notes: [loss("hook:g")], delivered: ["skill:a", "skill:b"], unaccepted: [] },
    "partial: 2 of 3 components",
  ],
  [
    "an earlier hub withholds it",
    { notes: [loss("skill:a")], unaccepted: ["n"] },
    "withheld: 0 of 3 components",
  ],
])("a route where %s", (_, entry, said) => {
  const compatibility = [{ ...route, verdict: "native", notes: [], ...entry }];
  const found = routeVerdicts({ components, compatibility }, [route, { ...route, target: "later" }]);
  expect(found.map((each) => `${verdictWord(each)}: ${countInWords(each)}`)).toEqual([said]);
});
