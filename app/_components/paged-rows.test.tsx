import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { PagedRows } from "./paged-rows";

function shown(query) {
  const html = renderToStaticMarkup(
    <PagedRows items={["a", "b", "c", "d", "e"]} size={2} name="keys" query={query}>
      {(item) => <li key={item}>{item}</li>}
    </PagedRows>,
  );
  const all = (pattern) => [...html.matchAll(pattern)].map(([, found]) => found.replaceAll("&amp;", "&"));
  return { rows: all(/<li>(\w)/g).join(""), links: all(/href="([^"#]+)/g) };
}

test("a page renders its own rows, and its links keep the rest of the query", () => {
  expect(shown({ q: "x", keys: "2" })).toEqual({ rows: "cd", links: ["?q=x&keys=0", "?q=x&keys=4"] });
});

test.each([
  [undefined, "ab"],
  ["nonsense", "ab"],
  ["-3", "ab"],
  ["3.5", "cd"],
  ["900", "e"],
])("the position %s shows %s", (keys, rows) => {
  expect(shown({ keys }).rows).toBe(rows);
});
