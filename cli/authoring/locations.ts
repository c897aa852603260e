import { isAbsolute, join, relative, sep } from "node:path";
import type { Input } from "./input";

/** Turns a package's root and a path within it into a path that an editor or a code host can open. */
export type Locate = (root: string, path: string) => string;

/** The shortest honest spelling: relative to the working folder where the file lies under it. */
function fromHere(path: string): string {
  const near = relative(process.cwd(), path);
  const isOutside = near.split(sep)[0] === ".." || isAbsolute(near);
  return (isOutside ? path : near || ".").split(sep).join("/");
}

/** Files inside an archive have no place on disk, and keep their path within it. */
export function locator(input: Input): Locate {
  // The root of a loose component is its own file.
  const within = (root: string, path: string) => (`/${root}`.endsWith(`/${path}`) ? root : join(root, path));
  if (input.isFolder) return (root, path) => fromHere(join(input.path, within(root, path)));
  if (/\.(md|markdown)$/i.test(input.path)) return () => fromHere(input.path);
  return (root, path) => within(root, path).split(sep).join("/");
}
