// Fails when a source file imports against the direction of the layers, or in a circle.
// Tests may import anything.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./checkout.mjs";
import { importCircles } from "./import-circles.mjs";
import { brokenImports, importsIn, targetOf } from "./import-rules.mjs";

const [root = ROOT] = process.argv.slice(2);

const sources = ["app", "cli", "db", "lib"]
  .filter((folder) => existsSync(join(root, folder)))
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  )
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.tsx?$|\/golden\//.test(path));

const texts = new Map(sources.map((path) => [path, readFileSync(join(root, path), "utf8")]));
const imports = [...texts].flatMap(([from, text]) =>
  importsIn(from, text).flatMap(({ specifier, line }) => {
    const target = targetOf(from, specifier);
    const to = [".ts", ".tsx", "/index.ts"].map((end) => target + end).find((path) => texts.has(path));
    return to ? [{ from, to, line }] : [];
  }),
);

const faults = [
  ...[...texts].flatMap(([path, text]) => brokenImports(path, text)),
  ...importCircles(imports),
];
for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${sources.length} files: ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
