export function isMarkdown(path: string): boolean {
  return /\.(mdc?|markdown)$/i.test(path);
}

/** The formats that the hub serves as pictures. An SVG can hold scripts, so it is shown as source. */
export function hasImageName(path: string): boolean {
  return /\.(png|jpe?g|gif|webp)$/i.test(path);
}

/** The language to highlight a file in: the program of its `#!` line, or else its extension. */
export function languageOf(path: string, text: string): string {
  const program = /^#!\S*\/(?:env +)?(\w+)/.exec(text)?.[1];
  return program ?? path.slice(path.lastIndexOf(".") + 1);
}
