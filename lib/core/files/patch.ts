import { cleanText, isText } from "../text/strings";
import { changesBetween, diffLines } from "./changes";
import type { TreeFile } from "./tree";

const SIGNS = { added: "+", removed: "-", same: " " };

/** One file's change as a unified diff, for people to read. */
export function patchOf(path: string, before?: Uint8Array, after?: Uint8Array): string[] {
  const heading = [`--- ${before ? `a/${path}` : "/dev/null"}`, `+++ ${after ? `b/${path}` : "/dev/null"}`];
  if ([before, after].some((bytes) => bytes && !isText(bytes))) return [...heading, "Binary files differ"];
  const [was = "", now = ""] = [before, after].map((bytes) => bytes && cleanText(bytes));
  const hunks = diffLines(was, now, 3).flatMap((lines) => {
    const range = (side: "before" | "after") => {
      const numbers = lines.flatMap((line) => line[side] ?? []);
      return `${numbers[0] ?? 0},${numbers.length}`;
    };
    return [
      `@@ -${range("before")} +${range("after")} @@`,
      ...lines.map(({ change, text }) => SIGNS[change] + text),
    ];
  });
  return [...heading, ...hunks];
}

export function patchBetween(before: readonly TreeFile[], after: readonly TreeFile[]): string {
  const bytesIn = (files: readonly TreeFile[], path: string) =>
    files.find((file) => file.path === path)?.bytes;
  return changesBetween(before, after)
    .flatMap(({ path }) => patchOf(path, bytesIn(before, path), bytesIn(after, path)))
    .join("\n");
}
