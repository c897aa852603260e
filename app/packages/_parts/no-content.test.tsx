import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { NoContent } from "./no-content";

test("nobody is sent to a reviewer for a purged version's files", () => {
  expect(renderToStaticMarkup(<NoContent state="pending" />)).toContain("reviewers");
  expect(renderToStaticMarkup(<NoContent state="purged" />)).not.toContain("reviewers");
});
