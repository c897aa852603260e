// Finds the codes that the source uses. A code is a snake_case string that goes into something named `code`: a
// property, a variable, a field's type, or a parameter of one of our functions, such as that of `AppError`.
import { parse } from "@babel/parser";

const SNAKE_CASE = /^[a-z]+(_[a-z0-9]+)*$/;

function* nodesIn(node, parents = []) {
  if (Array.isArray(node)) for (const item of node) yield* nodesIn(item, parents);
  if (!node?.type) return;
  yield { node, parents };
  const above = [node, ...parents];
  for (const child of Object.values(node)) if (typeof child === "object") yield* nodesIn(child, above);
}

const nameOf = (node): string | undefined =>
  node && (node.name ?? nameOf(node.id ?? node.key ?? node.property ?? node.parameter ?? node.left));

/** A note on a conversion has a `code` too, but that is only a part of its id. A note is told by its `why`. */
function positionOfCode(members): number {
  const names = members.map(nameOf);
  return names.includes("why") ? -1 : names.indexOf("code");
}

/** The functions of a file that take a code, each with that parameter's position. */
function takersIn(nodes) {
  return nodes.flatMap(({ node, parents }) => {
    const position = positionOfCode(node.params ?? []);
    if (position < 0) return [];
    const isArrow = node.type === "ArrowFunctionExpression";
    const named = node.kind === "constructor" ? parents[1] : isArrow ? parents[0] : node;
    const isExported = parents.slice(0, 3).some(({ type }) => type === "ExportNamedDeclaration");
    return [{ name: nameOf(named), position, isExported }];
  });
}

/** The strings that an expression or a type can stand for. */
function stringsOf(node, constants): string[] {
  if (!node) return [];
  if (node.type === "StringLiteral") return [node.value];
  if (node.type === "Identifier") return stringsOf(constants.get(node.name), new Map());
  const { consequent, alternate, literal, expression, typeAnnotation, types = [] } = node;
  const operands = node.type === "LogicalExpression" ? [node.left, node.right] : [];
  const parts = [consequent, alternate, literal, expression ?? typeAnnotation, ...types, ...operands];
  return parts.flatMap((part) => stringsOf(part, constants));
}

/** What a node gives as a code. */
function codePartsOf(node, takers) {
  switch (node.type) {
    case "ObjectExpression":
      return [node.properties[positionOfCode(node.properties)]?.value];
    case "VariableDeclarator":
    case "TSPropertySignature":
      return nameOf(node) === "code" ? [node.init ?? node.typeAnnotation] : [];
    case "TSSatisfiesExpression":
      return /Code$/.test(node.typeAnnotation.typeName?.name) ? [node.expression] : [];
    case "CallExpression":
    case "NewExpression":
      return takers
        .filter(({ name }) => name === nameOf(node.callee))
        .map(({ position }) => node.arguments[position]);
    default:
      return [];
  }
}

/** Each code in these sources, which are given by path, with the places that use it as `path:line`. */
export function codesIn(sources: Readonly<Record<string, string>>): Map<string, string[]> {
  const files = Object.entries(sources).map(([path, text]) => {
    const plugins = path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
    const nodes = [...nodesIn(parse(text, { sourceType: "module", plugins }).program)];
    return { path, nodes, takers: takersIn(nodes) };
  });
  const exported = files.flatMap(({ takers }) => takers.filter(({ isExported }) => isExported));

  const places = new Map<string, string[]>();
  for (const { path, nodes, takers } of files) {
    const declared = nodes.filter(({ node }) => node.type === "VariableDeclarator");
    const constants = new Map(declared.map(({ node }) => [node.id.name, node.init]));
    const known = [...takers, ...exported];
    for (const { node } of nodes) {
      const strings = codePartsOf(node, known).flatMap((part) => stringsOf(part, constants));
      for (const code of new Set(strings.filter((text) => SNAKE_CASE.test(text))))
        places.set(code, [...(places.get(code) ?? []), `${path}:${node.loc.start.line}`]);
    }
  }
  return places;
}
