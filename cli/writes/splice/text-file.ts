import { sectionMarkers } from "@/lib/core/install/config-edits";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { escapeRegExp, lineFinder } from "@/lib/core/text/strings";
import type { EditableFile, Part } from "./editable-file";
import { endOfLastLine, insertLines, removeLines } from "./lines";
import { unreadable } from "./settings-file";

const MARKDOWN = /\.(md|mdc|markdown)$|(rules|hints)$/i;

/** A block's text as it is written and compared. A marker inside it would end it early, or pose as another. */
export function blockText(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .trim()
    .replace(/(<!--|#) skillcrib:/g, "$1 skillcrib ");
}

/** A text file with marked blocks: HTML comments in Markdown, `#` comments elsewhere. */
export class TextFile implements EditableFile {
  readonly createdParents = [];

  constructor(
    private readonly path: string,
    public text: string,
  ) {}

  found(part: Part): string | undefined {
    const body = this.bodyOf(part.key[0] ?? "");
    return body === undefined ? undefined : digestOf(body);
  }

  bodyOf(id: string): string | undefined {
    const block = this.find({ key: [id] });
    return block && blockText(block.body);
  }

  insert(part: Part, value: unknown): void {
    const { start, end } = this.markers(part);
    this.text = insertLines(this.text, endOfLastLine(this.text), `${start}\n${value}\n${end}`, 1);
  }

  remove(part: Part): void {
    const block = this.find(part);
    if (block) this.text = removeLines(this.text, block.start, block.end, 1);
  }

  removeEmptyParents(): void {}

  private markers({ key: [id = ""] }: Pick<Part, "key">) {
    if (MARKDOWN.test(this.path)) return sectionMarkers(id);
    return { start: `# skillcrib:start ${id}`, end: `# skillcrib:end ${id}` };
  }

  private find(part: Pick<Part, "key">) {
    const markers = this.markers(part);
    const lineOf = (marker: string) => new RegExp(`^${escapeRegExp(marker)}[ \\t]*$`, "m").exec(this.text);
    const [first, last] = [lineOf(markers.start), lineOf(markers.end)];
    if (!first && !last) return undefined;
    if (!first || !last || last.index < first.index) {
      const line = lineFinder(this.text)((first ?? last)?.index ?? 0);
      throw unreadable(
        this.path,
        line,
        `this marker has no matching "${first ? markers.end : markers.start}"`,
      );
    }
    return {
      start: first.index,
      end: last.index,
      body: this.text.slice(first.index + first[0].length, last.index),
    };
  }
}
