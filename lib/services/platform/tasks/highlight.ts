import { createCssVariablesTheme, createHighlighterCore, type HighlighterCore } from "shiki/core";
import { createOnigurumaEngine } from "shiki/engine/oniguruma";
import { withinTime } from "./time-limit";

export interface Token {
  readonly content: string;
  readonly color?: string;
}

export interface CodePiece {
  readonly text: string;
  /** A language's name, or a file's extension. */
  readonly language: string;
}

/** Each colour is an element of the page, so longer text and longer lines stay plain. */
const MAX_CHARACTERS = 48_000;
const MAX_LINE = 600;
const PLAIN = "var(--code-foreground)";

const LANGUAGES = [
  { id: "markdown", names: /^(md|mdc|markdown)$/, load: () => import("shiki/langs/markdown.mjs") },
  { id: "shellscript", names: /^(sh|bash|zsh|shell)$/, load: () => import("shiki/langs/shellscript.mjs") },
  { id: "python", names: /^(py|python\d?)$/, load: () => import("shiki/langs/python.mjs") },
  { id: "tsx", names: /^([cm]?[jt]sx?|(java|type)script|node)$/, load: () => import("shiki/langs/tsx.mjs") },
  { id: "jsonc", names: /^json[c5]?$/, load: () => import("shiki/langs/jsonc.mjs") },
  { id: "yaml", names: /^ya?ml$/, load: () => import("shiki/langs/yaml.mjs") },
  { id: "toml", names: /^toml$/, load: () => import("shiki/langs/toml.mjs") },
  { id: "powershell", names: /^(ps1|pwsh|powershell)$/, load: () => import("shiki/langs/powershell.mjs") },
  { id: "xml", names: /^(xml|svg|html?)$/, load: () => import("shiki/langs/xml.mjs") },
];

const theme = createCssVariablesTheme({ name: "hub", variablePrefix: "--code-" });
// Most of what people read here is Markdown, which that theme leaves almost plain.
theme.tokenColors?.push(
  {
    scope: ["markup.heading", "entity.name.section"],
    settings: { foreground: "var(--code-token-constant)" },
  },
  { scope: "markup.bold", settings: { foreground: "var(--code-token-function)" } },
);
let highlighter: Promise<HighlighterCore> | undefined;

function grammarOf({ text, language }: CodePiece): string | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  return LANGUAGES.find(({ names }) => names.test(language.toLowerCase()))?.id;
}

function tokensOf(shiki: HighlighterCore, piece: CodePiece): Token[][] | null {
  const lang = grammarOf(piece);
  if (!lang) return null;
  return shiki
    .codeToTokensBase(piece.text, { lang, theme: "hub", tokenizeMaxLineLength: MAX_LINE })
    .map((line) =>
      line.map(({ content, color }) => ({ content, color: color === PLAIN ? undefined : color })),
    );
}

/**
 * Each piece's lines as coloured tokens, or null for one that stays plain. All is null if it takes too long.
 * The colours are variables of the style sheet, so they follow the theme.
 */
export async function highlight(pieces: readonly CodePiece[], limitMs: number) {
  if (!pieces.some(grammarOf)) return pieces.map(() => null);
  highlighter ??= createHighlighterCore({
    themes: [theme],
    langs: LANGUAGES.map(({ load }) => load()),
    engine: createOnigurumaEngine(import("shiki/wasm")),
  });
  const shiki = await highlighter;
  const coloured = withinTime(limitMs, () => pieces.map((piece) => tokensOf(shiki, piece)));
  // An interruption may leave a grammar half compiled.
  if (!coloured) highlighter = undefined;
  return coloured;
}
