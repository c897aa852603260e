import { stringify } from "smol-toml";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { isRecord, type KeyPath } from "@/lib/core/text/data-formats";
import { addMember, type Brackets, removeMember } from "./brackets";
import { endOfLastLine, endOfLine, insertLines, prependLines, removeLines } from "./lines";
import {
  type CreatedParent,
  type Inserted,
  type Insertion,
  isEmpty,
  memberAt,
  type Syntax,
  SyntaxFault,
  valueAt,
} from "./syntax";

type Inline = AST.TOMLInlineTable | AST.TOMLArray;

/** A key with its value, or an item of an array, wherever it is written. */
interface Member {
  readonly key: KeyPath;
  readonly node: AST.TOMLKeyValue | AST.TOMLContentNode;
  readonly value: AST.TOMLContentNode;
  readonly inside?: Inline;
}

const startsWith = (key: KeyPath, start: KeyPath) => start.every((part, index) => key[index] === part);
const isSame = (a: KeyPath, b: KeyPath) => a.length === b.length && startsWith(a, b);
const isInline = (node: AST.TOMLContentNode): node is Inline => node.type !== "TOMLValue";
const childrenOf = (node: Inline) => (node.type === "TOMLArray" ? node.elements : node.body);
const dotted = (key: readonly string[]) =>
  key.map((part) => (/^[\w-]+$/.test(part) ? part : JSON.stringify(part))).join(".");

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value))
    return stringify({ value })
      .trim()
      .replace(/^value = /, "");
  const pairs = Object.entries(value).map(([name, item]) => `${dotted([name])} = ${inline(item)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

function bracketsOf(node: Inline): Brackets {
  const members = childrenOf(node).map(({ range: [start, end] }) => ({ start, end }));
  return { start: node.range[0], end: node.range[1], members };
}

function membersOf(nodes: readonly Member["node"][], above: KeyPath, inside?: Inline): Member[] {
  return nodes.flatMap((node, index) => {
    const isPair = node.type === "TOMLKeyValue";
    const key = [...above, ...(isPair ? getStaticTOMLValue(node.key) : [index])];
    const value = isPair ? node.value : node;
    return [
      { key, node, value, inside },
      ...(isInline(value) ? membersOf(childrenOf(value), key, value) : []),
    ];
  });
}

export class TomlSyntax implements Syntax {
  readonly data: unknown;
  private readonly top: AST.TOMLKeyValue[];
  private readonly tables: AST.TOMLTable[];
  private readonly members: Member[];

  constructor(private readonly text: string) {
    let program: AST.TOMLProgram;
    try {
      program = parseTOML(text);
    } catch (error) {
      throw error instanceof ParseError ? new SyntaxFault(error.message, error.index) : error;
    }
    const { body } = program.body[0];
    this.data = getStaticTOMLValue(program);
    this.top = body.filter((node) => node.type === "TOMLKeyValue");
    this.tables = body.filter((node) => node.type === "TOMLTable");
    this.members = [
      ...membersOf(this.top, []),
      ...this.tables.flatMap((table) => membersOf(table.body, table.resolvedKey)),
    ];
  }

  insert(insertion: Insertion): Inserted {
    const { key, value, append } = insertion;
    const holder = this.members.findLast((member) => startsWith(key, member.key));
    if (holder && isInline(holder.value)) {
      const member = memberAt(insertion, holder.key.length);
      const name = member.name === undefined ? "" : `${dotted([member.name])} = `;
      return { text: addMember(this.text, bracketsOf(holder.value), name + inline(member.value)) };
    }
    if (!isRecord(value)) return this.insertPair(key, append ? [value] : value);
    const header = append ? `[[${dotted(key)}]]` : `[${dotted(key)}]`;
    const pairs = Object.entries(value).map(([name, item]) => `${dotted([name])} = ${inline(item)}`);
    return { text: this.withTable([header, ...pairs]) };
  }

  remove(key: KeyPath): string {
    const exact = this.members.find((member) => isSame(member.key, key));
    if (exact?.inside) {
      const siblings: readonly Member["node"][] = childrenOf(exact.inside);
      return removeMember(this.text, bracketsOf(exact.inside), siblings.indexOf(exact.node));
    }
    const tables = this.tables.filter((table) => startsWith(table.resolvedKey, key));
    const pairs = this.members
      .filter((member) => !member.inside && startsWith(member.key, key))
      .map(({ node }) => node)
      .filter((node) => !tables.some((table) => table === node.parent));
    return [...tables, ...pairs]
      .sort((a, b) => b.range[0] - a.range[0])
      .reduce((text, node) => removeLines(text, ...node.range, node.type === "TOMLTable" ? 1 : 0), this.text);
  }

  removeCreatedParent({ key }: CreatedParent): string | undefined {
    const table = this.tables.find(({ resolvedKey }) => isSame(resolvedKey, key));
    if (table?.body.length === 0) return removeLines(this.text, ...table.range, 1);
    return isEmpty(valueAt(this.data, key)) ? this.remove(key) : undefined;
  }

  private withTable(lines: readonly string[]): string {
    return insertLines(this.text, endOfLastLine(this.text), lines.join("\n"), 1);
  }

  private insertPair(key: readonly string[], value: unknown): Inserted {
    const parent = key.slice(0, -1);
    const [table] = this.tables
      .filter(({ resolvedKey }) => startsWith(parent, resolvedKey))
      .sort((a, b) => b.resolvedKey.length - a.resolvedKey.length);
    const depth = table?.resolvedKey.length ?? 0;
    const pairs = table?.body ?? this.top;
    // A table that dotted keys define cannot have a header as well.
    const isDotted = pairs.some((pair) => startsWith(getStaticTOMLValue(pair.key), parent.slice(depth)));
    if (depth < parent.length && !isDotted) {
      const lines = [`[${dotted(parent)}]`, `${dotted(key.slice(-1))} = ${inline(value)}`];
      return { text: this.withTable(lines), createdParent: { key: parent } };
    }
    const line = `${dotted(key.slice(depth))} = ${inline(value)}`;
    const last = pairs.at(-1) ?? table;
    if (!last) return { text: prependLines(this.text, line) };
    return { text: insertLines(this.text, endOfLine(this.text, last.range[1]), line) };
  }
}
