import { readFileSync } from "node:fs";
import { isAppError } from "@/lib/core/errors";
import { foldersAbove, isWithin, resolvePath } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { AGENTS_LOCAL, type AgentsServer, type AgentsServers } from "@/lib/harnesses";
import { AGENTS_SKILLS } from "@/lib/harnesses/agents-folder/paths";
import { PROJECT_ROOT } from "@/lib/harnesses/kit/parts/global-servers";
import { GitIgnore } from "@/lib/storage/archives/gitignore";
import { modeOf } from "@/lib/storage/archives/modes";
import { fileAt, type InstallRoot } from "../writes";
import { statOf } from "../writes/disk";
import { LinkResolver } from "../writes/install-root";
import { gitIgnores } from "../writes/secrets";

const ROOT = `${PROJECT_ROOT}/`;
const OPTION = /^--?[\w-]+=/;

/** The `.gitignore` files are read here too, since they hold even where there is no repository. */
async function isIgnored(root: InstallRoot, path: string): Promise<boolean> {
  let rules = await GitIgnore.at(root.folder);
  for (const folder of foldersAbove(path).toReversed().slice(1)) {
    if (rules.ignores(fileAt(root, folder), true)) return true;
    rules = await rules.enter(fileAt(root, folder));
  }
  return path === AGENTS_LOCAL || rules.ignores(fileAt(root, path), false) || gitIgnores(root, path);
}

/** A file of the project that may be shared, or the reason why the path is none. */
async function shareable(root: InstallRoot, path: string): Promise<TreeFile | string> {
  try {
    const real = new LinkResolver(root).resolveAll(path);
    const stats = statOf(fileAt(root, real));
    if (!stats?.isFile()) return stats ? "is a folder" : "does not exist";
    if ((await isIgnored(root, path)) || (await isIgnored(root, real))) return "git ignores";
    return makeFile(path, readFileSync(fileAt(root, real)), modeOf(stats.mode));
  } catch (error) {
    if (isAppError(error)) return "is not among the project's own files";
    throw error;
  }
}

/** Gathers the project's files that servers name in their commands, and names each from the project's root. */
export class ServerFiles {
  readonly files = new Map<string, TreeFile>();
  readonly warnings: string[] = [];

  /** `skillFiles` are exported in any case, as skills. */
  constructor(
    private readonly root: InstallRoot,
    private readonly skillFiles: ReadonlySet<string>,
  ) {}

  async take(servers: AgentsServers): Promise<AgentsServers> {
    const taken: [string, AgentsServer][] = [];
    for (const [name, server] of Object.entries(servers)) {
      const { command, args, cwd = "" } = server;
      const folder = resolvePath("", cwd.replace(PROJECT_ROOT, "."));
      // A bare command is found on the PATH, whatever the project holds.
      const program = command?.includes("/") ? await this.word(name, command, folder) : command;
      const words: string[] = [];
      for (const arg of args ?? []) words.push(await this.word(name, arg, folder));
      taken.push([name, { ...server, command: program, args: args && words }]);
    }
    return Object.fromEntries(taken);
  }

  /** Any argument could be a relative path. Only one that looks like a file, and is there, is taken for one. */
  private isMeantAsPath(text: string, path: string): boolean {
    const couldBePath = /[./]/.test(text) && text.length < 255 && !text.includes("\0");
    return couldBePath && statOf(fileAt(this.root, path)) !== undefined;
  }

  private async word(server: string, word: string, folder: string | undefined): Promise<string> {
    const option = OPTION.exec(word)?.[0] ?? "";
    const text = word.slice(option.length);
    const isRooted = text.startsWith(ROOT);
    const path = isRooted
      ? resolvePath("", text.slice(ROOT.length))
      : folder !== undefined && resolvePath(folder, text);
    if (!path || !(isRooted || this.isMeantAsPath(text, path))) return word;
    const isForeign = isWithin(path, AGENTS_SKILLS) && !this.skillFiles.has(path);
    const shared = await shareable(this.root, path);
    const file = isForeign && typeof shared !== "string" ? "is of no skill of the project's own" : shared;
    if (typeof file === "string") {
      this.warnings.push(`${server} names ${path}, which ${file}, so the export does not hold it.`);
      return word;
    }
    if (!this.skillFiles.has(path)) this.files.set(path, file);
    return option + ROOT + path;
  }
}
