import { showPath } from "@/lib/core/files/paths";
import type { Skipped } from "@/lib/core/files/tree";

export const PYTHON_ENVIRONMENT =
  "A Python virtual environment, which works only on the machine that made it";

const CLUTTER: readonly { readonly name: RegExp; readonly reason: string }[] = [
  { name: /^\.(git|hg|svn)$/i, reason: "Version control data" },
  { name: /^(__MACOSX|\.DS_Store|\.AppleDouble|Icon\r)$|^\._/, reason: "macOS metadata" },
  { name: /^(thumbs\.db|desktop\.ini)$|[:\uF03A]Zone\.Identifier$/i, reason: "Windows metadata" },
  { name: /^\.venv$/, reason: PYTHON_ENVIRONMENT },
];

/** The outermost file or folder along a path that a system or tool put there, not the author. */
export function findClutter(path: string): Skipped | undefined {
  const names = path.split("/");
  for (const [index, name] of names.entries()) {
    const clutter = CLUTTER.find((kind) => kind.name.test(name));
    if (clutter) return { path: showPath(names.slice(0, index + 1).join("/")), reason: clutter.reason };
  }
  return undefined;
}
