import { LRUCache } from "lru-cache";
import { createCssVariablesTheme, createHighlighterCore, type HighlighterCore } from "shiki/core";
import { createOnigurumaEngine } from "shiki/engine/oniguruma";
import { sha256Hex } from "@/lib/core/files/tree";

export interface Token {
  readonly content: string;
  readonly color?: string;
}

/** Highlighting runs on the serving loop, so longer text and longer lines stay plain. */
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
/** Entries expire, so that text purged on another replica leaves this one's memory too. */
const highlighted = new LRUCache<string, Token[][]>({
  maxSize: 1_000_000,
  ttl: 5 * 60_000,
  ttlAutopurge: true,
});
let highlighter: Promise<HighlighterCore> | undefined;

function forget(): void {
  highlighted.clear();
}

/** Makes any change on this replica, a purge among them, empty the cache. Call it before reading text to show. */
export function forgetOnChange(signals: EventTarget): void {
  signals.addEventListener("change", forget);
}

/** What `highlight` takes for a file: the program of its `#!` line, or else its extension. */
export function languageOf(path: string, text: string): string {
  const program = /^#!\S*\/(?:env +)?(\w+)/.exec(text)?.[1];
  return program ?? path.slice(path.lastIndexOf(".") + 1);
}

/** The text's lines as coloured tokens. The colours are variables of the style sheet, so they follow the theme. */
export async function highlight(text: string, languageName: string): Promise<Token[][]> {
  const language = LANGUAGES.find(({ names }) => names.test(languageName.toLowerCase()));
  if (!language || text.length > MAX_CHARACTERS) return text.split("\n").map((content) => [{ content }]);

  const key = `${language.id} ${sha256Hex(text)}`;
  const known = highlighted.get(key);
  if (known) return known;

  highlighter ??= createHighlighterCore({
    themes: [theme],
    langs: LANGUAGES.map(({ load }) => load()),
    engine: createOnigurumaEngine(import("shiki/wasm")),
  });
  const options = { lang: language.id, theme: "hub", tokenizeMaxLineLength: MAX_LINE };
  const lines = (await highlighter)
    .codeToTokensBase(text, options)
    .map((line) =>
      line.map(({ content, color }) => ({ content, color: color === PLAIN ? undefined : color })),
    );
  highlighted.set(key, lines, { size: text.length + 1 });
  return lines;
}
