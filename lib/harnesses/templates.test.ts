import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { analysePackage } from "./analyse";
import { TEMPLATES } from "./templates";

test.each(TEMPLATES)(
  "the $id template holds one such component, and no fault but its own text",
  ({ id, files }) => {
    for (const name of ["tidy-up", "2048"]) {
      const { analysis } = analysePackage({ name, files: files(name) }, DEFAULT_LIMITS);
      expect(analysis.components.map(({ kind }) => kind)).toEqual([id]);
      expect(
        new Set(analysis.findings.flatMap(({ severity, code }) => (severity === "info" ? [] : code))),
      ).toEqual(new Set(["template_text"]));
    }
  },
);
