import { AppError } from "../errors";
import { enforceLimit, type Limits } from "../limits";

const CONTROL = /[\p{Cc}\u2028\u2029]/u;
/** Direction overrides disguise a name; macOS ignores the joiners, so `.g\u200Cit` would become `.git`. */
const DECEPTIVE = /[\u200E\u200F\u202A-\u202E\u2066-\u206F\uFEFF]|^\.(?=.*[\u200C\u200D])/u;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu;
const UNDECODABLE = /[\uFFFD\p{Cs}]/u;
const WINDOWS_CHARACTER = /[<>:"|?*\\]/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;
/** `git~1` is the short name of `.git` on Windows. */
const GIT_FOLDER = /^(\.git|git~1)$/i;
/** Nearly every path: names of ASCII letters, digits, `_`, `-` and `.`, none of which ends in a dot. */
const EVERYDAY = /^[\w.-]*[\w-](\/[\w.-]*[\w-])*$/;
const MAYBE_RESERVED = /(^|\/)(con|prn|aux|nul|com\d|lpt\d|\.git)([./]|$)/i;
const LONGEST_SHOWN = 300;

const utf8 = new TextEncoder();

/** A path that has not been checked, made fit for a message: invisible characters spelled out, length capped. */
export function showPath(path: string): string {
  const capped = path.length > LONGEST_SHOWN ? `${path.slice(0, LONGEST_SHOWN)}…` : path;
  return capped.replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** A refusal that names a file. `problem` continues the sentence that its path begins. */
export function pathError(code: string, path: string, problem: string): AppError {
  const shown = showPath(path);
  return new AppError("invalid", code, `"${shown}" ${problem}`, { path: shown });
}

export function isAbsolutePath(path: string): boolean {
  return /^([/\\]|[a-z]:[/\\])/i.test(path);
}

/** The names along a path as any system writes it: NFC, with `.` and empty names left out. */
export function splitPath(path: string): string[] {
  const names = path.normalize("NFC").split(/[/\\]/);
  return names.filter((name) => name !== "" && name !== ".");
}

/** A path as archives write it, in the form of a tree's paths. The archive's own top is the empty string. */
export function normalisePath(written: string): string {
  if (isAbsolutePath(written)) {
    throw pathError("path_escapes", written, "is an absolute path. Pack the folder with relative paths.");
  }
  const names = splitPath(written);
  if (names.includes("..")) {
    throw pathError("path_escapes", written, 'climbs out of its folder with "..". Pack it from further up.');
  }
  return names.join("/");
}

function whyNotPortable(name: string): string | undefined {
  const character = WINDOWS_CHARACTER.exec(name)?.[0];
  if (character) return `Windows does not allow ${character} in a name`;
  if (/[. ]$/.test(name)) return "Windows does not allow a name to end in a dot or a space";
  if (WINDOWS_DEVICE.test(name)) return `Windows reserves the name ${name.split(".")[0]}`;
  if (GIT_FOLDER.test(name)) return `git reserves the name ${name}`;
  return undefined;
}

/** Refuses a path that could not be written under a folder, as it is, on Linux, macOS and Windows alike. */
export function checkPath(path: string, limits: Limits): void {
  const isShort = path.length <= limits.pathBytes && path.split("/").length <= limits.pathDepth;
  if (isShort && EVERYDAY.test(path) && !MAYBE_RESERVED.test(path)) return;
  if (path === "" || normalisePath(path) !== path) {
    throw pathError("path_invalid", path, "is not a plain relative path.");
  }
  if (UNDECODABLE.test(path)) {
    const fix = "Rename it in ASCII, or pack it with a tool that writes UTF-8 names, such as tar or 7-Zip.";
    throw pathError("path_encoding", path, `has a name that is not UTF-8. ${fix}`);
  }
  const names = path.split("/");
  const subject = `The path "${showPath(path)}"`;
  enforceLimit(limits, "pathBytes", subject, utf8.encode(path).length);
  enforceLimit(limits, "pathDepth", subject, names.length);
  for (const name of names) {
    if (CONTROL.test(name) || DECEPTIVE.test(name)) {
      throw pathError("path_invalid", path, "has a control or invisible character in its name. Rename it.");
    }
    const why = whyNotPortable(name);
    if (why) throw pathError("path_not_portable", path, `cannot be installed everywhere: ${why}. Rename it.`);
  }
}

/** Equal for two paths that a file system without case would take for one. */
export function foldPath(path: string): string {
  return path.toUpperCase().toLowerCase().normalize("NFC");
}

/** Refuses paths that cannot lie side by side: equal but for case, or one name for a file and a folder. */
export function checkNoCollisions(paths: Iterable<string>, fold = foldPath): void {
  const taken = new Map<string, { path: string; isFile: boolean }>();
  const claim = (path: string, isFile: boolean): void => {
    const key = fold(path);
    const other = taken.get(key);
    if (!other) {
      taken.set(key, { path, isFile });
    } else if (other.path !== path) {
      const problem = `differs from "${showPath(other.path)}" only by case, so macOS and Windows would mix them.`;
      throw pathError("path_collision", path, `${problem} Rename one.`);
    } else if (isFile && other.isFile) {
      throw pathError("path_collision", path, "appears twice.");
    } else if (isFile !== other.isFile) {
      throw pathError("path_collision", path, "is both a file and a folder.");
    }
  };
  for (const path of paths) {
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      claim(path.slice(0, end), false);
    }
    claim(path, true);
  }
}
