/**
 * Clients of the file-by-file indexes put a path into a URL as it is, and drop the skill or the whole index
 * over one that holds `#` or `..`. Such a file is left off those lists; archives and MCP still carry it.
 * JavaScript and Postgres read this pattern alike.
 */
export const UNLISTABLE = /#|\.\./;

export function isListable(path: string): boolean {
  return !UNLISTABLE.test(path);
}
