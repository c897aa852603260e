import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type { KeyPath } from "@/lib/core/text/data-formats";
import { addMember, type Brackets, isHollow, removeMember, type Stretch } from "./brackets";
import { endOfLastLine, indentAt, insertLines, lineEndingOf, removeLines, splice } from "./lines";
import {
  type CreatedParent,
  existingDepth,
  type Inserted,
  type Insertion,
  memberAt,
  type Syntax,
  SyntaxFault,
} from "./syntax";

const stretchOf = ({ offset, length }: Node): Stretch => ({ start: offset, end: offset + length });
const bracketsOf = (node: Node): Brackets => ({
  ...stretchOf(node),
  members: (node.children ?? []).map(stretchOf),
});

/** JSON, with comments and trailing commas. */
export class JsonSyntax implements Syntax {
  readonly data: unknown;
  private readonly root: Node | undefined;

  constructor(private readonly text: string) {
    const errors: ParseError[] = [];
    this.root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [error] = errors;
    if (error) {
      const words = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
      throw new SyntaxFault(words.toLowerCase(), error.offset);
    }
    this.data = this.root ? getNodeValue(this.root) : {};
  }

  insert(insertion: Insertion): Inserted {
    const { text } = this;
    const depth = existingDepth(this.data, insertion.key);
    const key = insertion.key.slice(0, depth);
    const { name, value } = memberAt(insertion, depth);
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const written = (indent?: string) =>
      (name === undefined ? "" : `${JSON.stringify(name)}: `) + JSON.stringify(value, null, indent);
    const filled = (open: string, close: string) =>
      `${open}${`\n${written(unit)}`.replaceAll("\n", `\n${unit}`)}\n${close}`;

    const container = this.nodeAt(key);
    if (!container)
      return { text: insertLines(text, endOfLastLine(text), filled("{", "}")), createdParent: { key } };
    const brackets = bracketsOf(container);
    if (!isHollow(text, brackets)) return { text: addMember(text, brackets, written(), written(unit)) };

    const was = text.slice(brackets.start, brackets.end);
    const lineBreak = lineEndingOf(text) + indentAt(text, brackets.start);
    const opened = filled(was.slice(0, 1), was.slice(-1)).replaceAll("\n", lineBreak);
    return { text: splice(text, brackets.start, brackets.end, opened), createdParent: { key, was } };
  }

  remove(key: KeyPath): string {
    const node = this.nodeAt(key);
    const member = node?.parent?.type === "property" ? node.parent : node;
    if (!member) return this.text;
    if (!member.parent) return removeLines(this.text, member.offset, stretchOf(member).end);
    return removeMember(this.text, bracketsOf(member.parent), member.parent.children?.indexOf(member) ?? -1);
  }

  removeCreatedParent({ key, was }: CreatedParent): string | undefined {
    const node = this.nodeAt(key);
    if (!node?.children) return this.text;
    const stretch = stretchOf(node);
    if (!isHollow(this.text, stretch)) return undefined;
    return was === undefined ? this.remove(key) : splice(this.text, stretch.start, stretch.end, was);
  }

  private nodeAt(key: KeyPath): Node | undefined {
    return this.root && findNodeAtLocation(this.root, [...key]);
  }
}
