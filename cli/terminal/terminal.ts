import { Writable } from "node:stream";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

const BAR_WIDTH = 24;

export type Style = keyof typeof STYLES;
/** Text, or text with a style. Colour is added after escaping, so no text can bring its own. */
export type Span = string | { readonly style: Style; readonly text: string };
export type Line = string | readonly Span[];

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** What a terminal obeys or hides: controls, direction marks and other format characters. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

export const styled = (style: Style, text: string): Span => ({ style, text });

export const warningLine = (message: string): Line => [styled("yellow", "warning:"), ` ${message}`];

function escapeUnits(character: string): string {
  const units = character.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
  return units.map((unit) => `\\u${unit}`).join("");
}

export function printable(text: string): string {
  return text.replace(/\r?\n|\t/g, " ").replace(UNPRINTABLE, escapeUnits);
}

/** The only way that the client prints, because most of what it prints was written by someone else. */
export class Terminal {
  private readonly hasColour: boolean;

  constructor(
    private readonly output: Output,
    env: Environment,
  ) {
    this.hasColour = Boolean(output.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
  }

  print(lines: readonly Line[]): void {
    const render = (line: Line) => (typeof line === "string" ? [line] : line).map((span) => this.paint(span));
    this.output.write(lines.map((line) => `${render(line).join("").trimEnd()}\n`).join(""));
  }

  get isInteractive(): boolean {
    return Boolean(this.output.isTTY);
  }

  /** For a library that draws by itself. Nothing that goes through it is made printable. */
  asStream(): Writable {
    if (this.output instanceof Writable) return this.output;
    return new Writable({
      write: (chunk, _, done) => {
        this.output.write(String(chunk));
        done();
      },
    });
  }

  /** Text without a line break, for an answer to follow. */
  prompt(text: string): void {
    this.output.write(printable(text));
  }

  /** One line that redraws itself, and is gone when the work is done. Pipes and logs get nothing. */
  progress(label: string, done: number, total: number): void {
    if (done >= total) {
      this.status("");
      return;
    }
    const bar = "#".repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    this.status(`${label} [${bar}] ${done}/${total}`);
  }

  /** As `progress`, for work with nothing to count. Empty text removes the line. */
  status(text: string): void {
    if (this.hasColour) this.output.write(`\r\u001b[K${printable(text)}`);
  }

  /** JSON leaves some controls bare. Escaping those too changes no value. */
  printJson(value: unknown): void {
    const escaped = (character: string) => (character === "\n" ? character : escapeUnits(character));
    this.output.write(`${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped)}\n`);
  }

  private paint(span: Span): string {
    if (typeof span === "string") return printable(span);
    const text = printable(span.text);
    return this.hasColour ? `\u001b[${STYLES[span.style]}m${text}\u001b[0m` : text;
  }
}
