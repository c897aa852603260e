import { lineFinder } from "@/lib/core/text/strings";

export type Literal = string | Literal[];

export interface Statement {
  readonly line: number;
  /** Absent unless the statement is one call whose arguments are all named texts or lists. */
  readonly call?: { readonly name: string; readonly values: ReadonlyMap<string, Literal> };
}

const TOKEN = /#.*|"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+|\n[ \t]*|\S/g;
const MAX_DEPTH = 4;

/** Takes items up to the closing bracket. False if one of them is not understood. */
function takeItems(tokens: string[], close: string, takeItem: () => boolean): boolean {
  while (tokens.at(-1) !== close) {
    if (!takeItem()) return false;
    if (tokens.at(-1) === ",") tokens.pop();
    else if (tokens.at(-1) !== close) return false;
  }
  tokens.pop();
  return true;
}

function takeLiteral(tokens: string[], depth = 0): Literal | undefined {
  const token = tokens.pop() ?? "";
  if (/^["']./s.test(token)) {
    const quotes = token.startsWith('"""') ? 3 : 1;
    return token.slice(quotes, -quotes).replace(/\\(["'\\])/g, "$1");
  }
  if (token !== "[" || depth > MAX_DEPTH) return undefined;
  const items: Literal[] = [];
  const whole = takeItems(tokens, "]", () => {
    const item = takeLiteral(tokens, depth + 1);
    return item !== undefined && items.push(item) > 0;
  });
  return whole ? items : undefined;
}

function parseCall(statement: readonly string[]): Statement["call"] {
  const tokens = statement.toReversed();
  const name = tokens.pop() ?? "";
  if (tokens.pop() !== "(") return undefined;
  const values = new Map<string, Literal>();
  const whole = takeItems(tokens, ")", () => {
    const key = tokens.pop() ?? "";
    const value = tokens.pop() === "=" ? takeLiteral(tokens) : undefined;
    if (value !== undefined) values.set(key, value);
    return value !== undefined;
  });
  return whole && tokens.length === 0 ? { name, values } : undefined;
}

/** The top-level statements of a Starlark file. Nothing is evaluated, so only literal calls are understood. */
export function parseStatements(text: string): Statement[] {
  const lineAt = lineFinder(text);
  const statements: { line: number; tokens: string[] }[] = [];
  let depth = 0;
  let atMargin = true;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith("#")) continue;
    if (token.startsWith("\n")) {
      atMargin = depth <= 0 && token === "\n";
      continue;
    }
    if (atMargin || statements.length === 0) statements.push({ line: lineAt(index), tokens: [] });
    atMargin = false;
    statements.at(-1)?.tokens.push(token);
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
  }
  return statements.map(({ line, tokens }) => ({ line, call: parseCall(tokens) }));
}
