/**
 * The circles among the entries of each folder, where a sub-folder counts as one entry. That covers circles
 * between files too: any such circle shows in the innermost folder that holds all of it.
 * @param {{ from: string, to: string, line: number }[]} imports Between files, relative to the checkout.
 */
export function importCircles(imports) {
  /** @type {Map<string, Map<string, string>>} For each entry, the siblings that it imports, and one place where. */
  const uses = new Map();
  for (const { from, to, line } of imports) {
    const [importer, imported] = [from.split("/"), to.split("/")];
    const depth = importer.findIndex((part, index) => part !== imported[index]) + 1;
    // The layers' own rules order the top folders: `db` lies between two parts of `lib`.
    if (depth === 1) continue;
    const entry = importer.slice(0, depth).join("/");
    const siblings = uses.get(entry) ?? new Map();
    uses.set(entry, siblings.set(imported.slice(0, depth).join("/"), `${from}:${line} imports ${to}`));
  }

  /** @type {string[]} */
  const circles = [];
  const finished = new Set();
  /** @param {string} entry @param {{ entry: string, place: string }[]} steps The way that led here. */
  function visit(entry, steps) {
    if (finished.has(entry)) return;
    const start = steps.findIndex((step) => step.entry === entry);
    if (start >= 0) {
      const circle = steps.slice(start);
      const heading = `Import circle: ${[...circle.map((step) => step.entry), entry].join(" -> ")}`;
      circles.push([heading, ...circle.map((step) => step.place)].join("\n  "));
      return;
    }
    for (const [sibling, place] of uses.get(entry) ?? []) visit(sibling, [...steps, { entry, place }]);
    finished.add(entry);
  }
  for (const entry of uses.keys()) visit(entry, []);
  return circles;
}
