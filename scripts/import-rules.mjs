import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parse } from "@babel/parser";

/** Each may import only those after it. */
const SERVICES = [
  "operations",
  "notifications",
  "intake",
  "distribution",
  "review",
  "packages",
  "identity",
  "platform",
].map((name) => `lib/services/${name}`);
const SHARED_WITH_CLIENT = [
  "lib/api",
  "lib/storage",
  "lib/git",
  "lib/harnesses",
  "lib/inspection",
  "lib/core",
];
const BELOW_SERVICES = ["db", ...SHARED_WITH_CLIENT];

/**
 * Each layer, with the others that it may import.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  app: ["lib/delivery", ...SERVICES, ...BELOW_SERVICES],
  cli: SHARED_WITH_CLIENT,
  "lib/server": ["lib/delivery", ...SERVICES, ...BELOW_SERVICES],
  "lib/delivery": [...SERVICES, ...BELOW_SERVICES],
  ...Object.fromEntries(SERVICES.map((layer, at) => [layer, [...SERVICES.slice(at + 1), ...BELOW_SERVICES]])),
  db: ["lib/core"],
  "lib/api": ["lib/harnesses", "lib/inspection", "lib/core"],
  "lib/storage": ["lib/git", "lib/core"],
  "lib/git": ["lib/core"],
  "lib/harnesses": ["lib/inspection", "lib/core"],
  "lib/inspection": ["lib/core"],
  "lib/core": [],
};

/** These also run in the browser. */
const PURE = ["lib/core", "lib/inspection", "lib/harnesses", "lib/api"];
const FRAMEWORK = /^(next|next-auth|react|react-dom)(\/|$)/;
const MAY_USE_FRAMEWORK = ["app", "lib/server"];
/** These read any stored tree. Delivery reads through the gate instead. */
const UNGATED = /^lib\/services\/packages\/(bundles|content)\//;

/**
 * The imports of one source file that break a rule, each as `path:line: why`.
 * @param {string} path Relative to the checkout, with forward slashes.
 * @param {string} source
 */
export function brokenImports(path, source) {
  const layer = layerOf(path);
  if (!layer) return [`${path}:1: belongs to no layer (see scripts/import-rules.mjs)`];
  return importsIn(path, source).flatMap(({ specifier, line }) =>
    mayImport(layer, path, specifier) ? [] : [`${path}:${line}: ${layer} may not import ${specifier}`],
  );
}

/**
 * @param {string} layer
 * @param {string} path
 * @param {string} specifier
 */
function mayImport(layer, path, specifier) {
  if (specifier.startsWith("node:") || isBuiltin(specifier)) return !PURE.includes(layer);
  if (FRAMEWORK.test(specifier)) return MAY_USE_FRAMEWORK.includes(layer);
  const target = targetOf(path, specifier);
  if (target === undefined || target === "package.json" || (layer === "app" && target.startsWith("public/")))
    return true;
  if (layer === "lib/delivery" && UNGATED.test(target)) return false;
  const other = layerOf(target);
  return other !== undefined && (other === layer || LAYERS[layer]?.includes(other));
}

/**
 * What an import names in the checkout, without its extension. Nothing for a library.
 * @param {string} path
 * @param {string} specifier
 */
export function targetOf(path, specifier) {
  if (specifier.startsWith("@/")) return posix.normalize(specifier.slice(2));
  return specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : undefined;
}

/** @param {string} path */
function layerOf(path) {
  return Object.keys(LAYERS).find((layer) => `${path}/`.startsWith(`${layer}/`));
}

/**
 * Static, dynamic and type-only imports, and re-exports.
 * @param {string} path
 * @param {string} source
 */
export function importsIn(path, source) {
  const program = parse(source, {
    sourceType: "module",
    sourceFilename: path,
    createImportExpressions: true,
    plugins: path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"],
  });
  /** @type {{ specifier: string, line: number }[]} */
  const found = [];
  // A replacer is the shortest way to visit every node of the tree.
  JSON.stringify(program.program, (_key, node) => {
    const named = node?.type === "TSImportType" ? node.argument : node?.source;
    if (named?.type === "StringLiteral") found.push({ specifier: named.value, line: named.loc.start.line });
    return typeof node === "bigint" ? undefined : node;
  });
  return found;
}
