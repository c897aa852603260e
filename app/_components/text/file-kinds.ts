export function isMarkdown(path: string): boolean {
  return /\.(mdc?|markdown)$/i.test(path);
}

/** The language to highlight a file in: the program of its `#!` line, or else its extension. */
export function languageOf(path: string, text: string): string {
  const program = /^#!\S*\/(?:env +)?(\w+)/.exec(text)?.[1];
  return program ?? path.slice(path.lastIndexOf(".") + 1);
}
