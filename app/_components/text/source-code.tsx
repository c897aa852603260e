import { highlighted } from "@/lib/services/packages/shown-text";
import { runningHub } from "@/lib/services/platform/hub";
import type { Token } from "@/lib/services/platform/tasks/highlight";
import { languageOf } from "./file-kinds";
import { NO_COLOURS, PlainNote } from "./plain-note";
import { hasHiddenCharacters, VisibleText } from "./visible-text";

function tokensOf(line: readonly Token[]) {
  return line.map(({ content, color }, index) => {
    const text = hasHiddenCharacters(content) ? <VisibleText key={index} text={content} /> : content;
    if (!color) return text;
    return (
      <span key={index} style={{ color }}>
        {text}
      </span>
    );
  });
}

/** Highlighted code without line numbers, to stand inside a `pre`. */
export function Highlighted({ lines = [] }: { lines?: readonly Token[][] }) {
  return (
    <code>
      {lines.map((line, index) => (
        <span key={index}>
          {tokensOf(line)}
          {"\n"}
        </span>
      ))}
    </code>
  );
}

/** A file's numbered lines. With `anchors`, line 3 is `#L3`, so only one file on a page can have them. */
export async function SourceCode({ path, text, anchors }: { path: string; text: string; anchors?: boolean }) {
  const piece = { text: text.replace(/\n$/, ""), language: languageOf(path, text) };
  const {
    lines: [lines = []],
    late,
  } = await highlighted(runningHub(), [piece]);
  return (
    <>
      {late && <PlainNote>{NO_COLOURS}</PlainNote>}
      <code className="block py-3 text-code">
        {lines.map((line, index) => (
          <span key={index} id={anchors ? `L${index + 1}` : undefined} className="source-line">
            {anchors ? (
              <a href={`#L${index + 1}`} tabIndex={-1}>
                {index + 1}
              </a>
            ) : (
              <span>{index + 1}</span>
            )}
            <span>{tokensOf(line)}</span>
          </span>
        ))}
      </code>
    </>
  );
}
