export function isMarkdown(path: string): boolean {
  return /\.(mdc?|markdown)$/i.test(path);
}
