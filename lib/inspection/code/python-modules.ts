// Which files of the package a Python import loads.
import { foldersAbove, resolvePath } from "@/lib/core/files/file-set";
import type { Facts } from "./facts";
import { inPackage, ROOT, wordSet } from "./values";

const STANDARD_LIBRARY =
  wordSet(`__future__ abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2
  calendar cmath cmd codecs collections colorsys concurrent configparser contextlib contextvars copy csv ctypes curses
  dataclasses datetime decimal difflib dis doctest email enum errno fcntl filecmp fileinput fnmatch fractions ftplib
  functools gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib inspect io
  ipaddress itertools json keyword linecache locale logging lzma marshal math mimetypes mmap msvcrt multiprocessing
  netrc numbers operator os pathlib pickle pkgutil platform plistlib posixpath pprint pty pwd queue random re resource
  runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 ssl stat
  statistics string struct subprocess sys sysconfig tarfile tempfile termios textwrap threading time timeit token
  tokenize tomllib traceback tty types typing unicodedata unittest urllib uuid venv warnings weakref webbrowser winreg
  xml xmlrpc zipfile zlib zoneinfo`);

export interface FoundModule {
  /** The file of the module itself. A folder with no `__init__.py` has none. */
  readonly path?: string;
}

export const isStandard = (top: string) => STANDARD_LIBRARY.has(top);

/** Loads the module, and each package above it. `base` itself is one if `isPackage`. */
function loadFrom(base: string, steps: readonly string[], isPackage: boolean, facts: Facts): FoundModule[] {
  facts.spend(64 * (steps.length + 1));
  const stems = [
    ...(isPackage ? [base] : []),
    ...steps.map((_, index) => [base, ...steps.slice(0, index + 1)].join("/")),
  ];
  const files = stems.map((stem) =>
    [`${stem}/__init__.py`, `${stem}.py`].flatMap((one) => facts.locate(one)),
  );
  for (const path of files.flat()) facts.load(path, { language: "python" });
  const isFolder = facts
    .candidates(stems.at(-1) ?? ROOT)
    .some((path) => path === "" || facts.surroundings.tree.has(`${path}/`));
  return files.flat().length > 0 || isFolder ? [{ path: files.at(-1)?.[0] }] : [];
}

const isAbovePackage = (folder: string) => resolvePath("package", `.${folder.slice(ROOT.length)}`) === "";

/** With the folder above the package on the module path, the package's own folder is a module. */
function loadByOwnName([top = "", ...rest]: readonly string[], facts: Facts): FoundModule | undefined {
  const { moduleFolders, packageName } = facts.surroundings;
  const isOwnName = top === packageName.replaceAll("-", "_");
  if (!isOwnName && (rest.length === 0 || ![...moduleFolders].some(isAbovePackage))) return undefined;
  const [found] = loadFrom(ROOT, rest, isOwnName, facts);
  if (found) {
    facts.blindSpot(
      `It imports the package as ${top}. Those files were followed, but the import fails, or finds others, where the package's folder has another name.`,
    );
  }
  return found;
}

/** Scripts often put a folder above them on the module path, so each of those is tried. */
export function loadModule(specifier: string, folder: string, facts: Facts): FoundModule | undefined {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const steps = specifier.slice(dots).split(".", 16).filter(Boolean);
  if (dots > 0) return loadFrom(folder + "/..".repeat(dots - 1), steps, true, facts)[0];
  if (isStandard(steps[0] ?? "")) return loadFrom(folder, steps, false, facts)[0];
  const above = foldersAbove(facts.path).map(inPackage);
  const bases = new Set([folder, ...facts.surroundings.moduleFolders, ...above, ...facts.folders]);
  const found = [...bases].flatMap((base) => loadFrom(base, steps, false, facts));
  return found.find(({ path }) => path) ?? found[0] ?? loadByOwnName(steps, facts);
}
