import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { messageOf } from "@/lib/core/errors";
import type { KeyPath } from "@/lib/core/text/data-formats";
import { addMember, type Brackets, removeMember, type Stretch } from "./brackets";
import { endOfLastLine, endOfLine, insertLines, removeLines, startOfLine } from "./lines";
import {
  type CreatedParent,
  existingDepth,
  type Inserted,
  type Insertion,
  isEmpty,
  memberAt,
  type Syntax,
  SyntaxFault,
  valueAt,
} from "./syntax";

/** Many harnesses still read YAML 1.1, where a bare `yes` or date is not a string. */
const STYLE = { lineWidth: 0, compat: "yaml-1.1", aliasDuplicateObjects: false, blockQuote: false } as const;

/** From a node's first character to its last, without the comments that the parser counts as its own. */
function stretchOf(node: unknown): Stretch {
  if (isPair(node)) {
    const [key, value] = [stretchOf(node.key), stretchOf(node.value)];
    return { start: key.start, end: value.end > value.start ? value.end : key.end };
  }
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return isCollection(node) && !node.flow ? { start, end: stretchOf(node.items.at(-1)).end } : { start, end };
}

function bracketsOf(node: YAMLMap | YAMLSeq): Brackets {
  return { ...stretchOf(node), members: node.items.map(stretchOf) };
}

export class YamlSyntax implements Syntax {
  readonly data: unknown;
  private readonly document: Document;

  constructor(private readonly text: string) {
    this.document = parseDocument(text, { prettyErrors: false, logLevel: "silent" });
    const [error] = this.document.errors;
    if (error) throw new SyntaxFault(error.message, error.pos[0]);
    try {
      this.data = this.document.toJS() ?? {};
    } catch (fault) {
      throw new SyntaxFault(messageOf(fault), 0);
    }
  }

  insert(insertion: Insertion): Inserted {
    const { text } = this;
    const depth = existingDepth(this.data, insertion.key);
    const key = insertion.key.slice(0, depth);
    const { name, value } = memberAt(insertion, depth);
    const container = this.document.getIn(key, true);
    if (isCollection(container) && container.flow) {
      const member = (name === undefined ? "" : `${JSON.stringify(name)}: `) + JSON.stringify(value);
      return { text: addMember(text, bracketsOf(container), member) };
    }
    const lines = stringify(name === undefined ? [value] : { [name]: value }, STYLE);
    const below = (offset: number, indent: number) => ({
      text: insertLines(text, offset, lines.replace(/^(?=.)/gm, " ".repeat(indent))),
    });
    if (!isCollection(container) && depth === 0) return below(endOfLastLine(text), 0);
    // A key with nothing under it gets its first member one level further in.
    const { start, end } = stretchOf(isCollection(container) ? container : this.find(key)?.member);
    const column = start - startOfLine(text, start);
    return below(endOfLine(text, end - 1), isCollection(container) ? column : column + 2);
  }

  remove(key: KeyPath): string {
    const found = this.find(key);
    if (!found) return this.text;
    if (found.parent.flow) return removeMember(this.text, bracketsOf(found.parent), found.index);
    const { start, end } = stretchOf(found.member);
    return removeLines(this.text, start, end - 1);
  }

  removeCreatedParent({ key }: CreatedParent): string | undefined {
    return isEmpty(valueAt(this.data, key)) ? this.remove(key) : undefined;
  }

  private find(key: KeyPath) {
    const parent = this.document.getIn(key.slice(0, -1), true);
    if (!isCollection(parent)) return undefined;
    const name = key.at(-1);
    const index = isMap(parent)
      ? parent.items.findIndex((pair) => isScalar(pair.key) && String(pair.key.value) === name)
      : Number(name);
    const member: unknown = parent.items[index];
    return member === undefined ? undefined : { parent, index, member };
  }
}
