import type { TreeFile } from "@/lib/core/files/tree";
import { cleanText, isClean, isText } from "@/lib/core/text/strings";

/** Whether a script's first line has a byte order mark or CRLF, with which neither the system nor a shell runs it. */
export function hasUnrunnableStart({ path, bytes }: TreeFile): boolean {
  if (/\.(mdc?|txt|json|cmd|bat|ps1)$/i.test(path)) return false;
  const start = bytes.subarray(0, 256);
  const line = start.subarray(0, start.indexOf(0x0a) + 1 || undefined);
  if (isClean(line) || !isText(bytes)) return false;
  return /\.(ba|z)?sh$/.test(path) || cleanText(start).startsWith("#!");
}
