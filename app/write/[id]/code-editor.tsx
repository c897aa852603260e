import { insertNewline } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { useEffect, useEffectEvent, useRef } from "react";
import { isMarkdown } from "@/app/_components/text/file-kinds";
import type { Finding } from "@/lib/core/analysis/report";

const COLOURS = HighlightStyle.define([
  { tag: tags.heading, fontWeight: "700" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.comment, tags.meta, tags.processingInstruction], color: "var(--color-muted)" },
  { tag: [tags.propertyName, tags.link, tags.url], color: "var(--color-info)" },
  { tag: [tags.string, tags.monospace], color: "var(--color-accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--color-warn)" },
]);

const PANEL = {
  background: "var(--color-sunken)",
  color: "var(--color-ink)",
  borderColor: "var(--color-line)",
};

const THEME = EditorView.theme({
  "&": { margin: "2px", height: "min(34rem, 70vh)", fontSize: "var(--text-code)" },
  "&.cm-focused": { outline: "2px solid var(--color-accent)" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.375rem", fontVariantLigatures: "none" },
  ".cm-gutters": { ...PANEL, background: "var(--color-surface)", color: "var(--color-muted)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
  ".cm-cursor": { borderColor: "var(--color-ink)" },
  ".cm-selectionBackground": {
    background: "color-mix(in srgb, var(--color-accent) 25%, transparent) !important",
  },
  ".cm-panels, .cm-tooltip, .cm-button, .cm-textfield, .cm-foldPlaceholder": PANEL,
});

/** When the browser itself inserts several lines, as for dictation, CodeMirror loses a line break where its drawn lines end. */
function insertLines({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data?.includes("\n")) return false;
  // The browser's selection, since CodeMirror learns of a new one a moment later.
  const range = getSelection()?.getRangeAt(0);
  if (!range) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
    userEvent: "input.type",
  });
  return true;
}

/** A model reads every character, so nothing is indented, closed or numbered for the writer. */
const PLAIN_TYPING = [
  keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...searchKeymap]),
  EditorView.domEventHandlers({ beforeinput: insertLines }),
  minimalSetup,
  lineNumbers(),
  highlightActiveLine(),
];

function languageOf(path: string) {
  if (isMarkdown(path)) return yamlFrontmatter({ content: markdownLanguage });
  if (/\.ya?ml$/i.test(path)) return yaml();
  return /\.json$/i.test(path) ? json() : [];
}

function lineIn(doc: Text, number: number) {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

/** The one stretch in which two texts differ, so that the cursor and marks elsewhere stay. */
function changeBetween(old: string, next: string) {
  const shortest = Math.min(old.length, next.length);
  let from = 0;
  while (from < shortest && old[from] === next[from]) from++;
  let tail = 0;
  while (tail < shortest - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

interface Props {
  readonly path: string;
  readonly text: string;
  readonly findings?: readonly Finding[];
  /** Each new object moves the cursor to its line. */
  readonly cursor: { readonly line?: number };
  readonly onChange: (text: string) => void;
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export default function CodeEditor({ path, text, findings, cursor, onChange }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const report = useEffectEvent(onChange);
  const currentText = useEffectEvent(() => text);

  useEffect(() => {
    const view = new EditorView({
      parent: frame.current ?? undefined,
      doc: currentText(),
      extensions: [
        PLAIN_TYPING,
        THEME,
        syntaxHighlighting(COLOURS),
        languageOf(path),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": `Text of ${path}`, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) report(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [path]);

  useEffect(() => {
    const shown = editor.current?.state.doc.toString() ?? text;
    if (shown !== text) editor.current?.dispatch({ changes: changeBetween(shown, text) });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const marks = (findings ?? [])
      .filter((finding) => finding.path === path)
      .map(({ line, severity, message, fix, code }) => {
        const { from, to } = lineIn(view.state.doc, line);
        return { from, to, severity, source: code, message: `${message} ${fix}` };
      });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [findings, path]);

  useEffect(() => {
    const view = editor.current;
    if (!view || !cursor.line) return;
    view.dispatch({ selection: { anchor: lineIn(view.state.doc, cursor.line).from }, scrollIntoView: true });
    view.focus();
  }, [cursor]);

  return <div ref={frame} />;
}
