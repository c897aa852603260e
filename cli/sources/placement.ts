import { AppError } from "@/lib/core/errors";
import { checkPath, showPath } from "@/lib/core/files/paths";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { type DataRecord, isRecord, mapTexts } from "@/lib/core/text/data-formats";
import { harnessPaths, setupOf } from "@/lib/harnesses/install/installing";
import {
  atServerLocation,
  type ServerLocation,
  serverLocation,
} from "@/lib/harnesses/install/server-location";
import { PROJECT_ROOT } from "@/lib/harnesses/kit/parts/global-servers";
import type { BundleContents, BundleFile } from "../cache/bundles";
import { bundleFileInHome, inHome } from "../machine/home";
import { type InstallRoot, type Wanted, wantEdit } from "../writes";
import { sha256 } from "../writes/disk";
import { formOf } from "../writes/install-root";
import type { Runnable } from "./source";

/** The hub holds a package's paths to its own limits, and a bundle's lie deeper. */
const PATH_LIMITS = { ...DEFAULT_LIMITS, pathBytes: 4096, pathDepth: 256 };

/** Begins the names of a project's entries in a file of the home folder. */
export const projectPrefix = ({ folder }: InstallRoot) => `agents__${sha256(folder).slice(0, 8)}__`;

/** All projects share a file in the home folder, so each one's entries carry a name of its own. */
function forOneProject(edit: ConfigEdit, root: InstallRoot): ConfigEdit {
  if (edit.op !== "set") return edit;
  const name = projectPrefix(root) + edit.key.at(-1);
  const value = mapTexts(edit.value, (text) => text.split(PROJECT_ROOT).join(root.folder));
  return {
    ...edit,
    key: edit.key.with(-1, name),
    value: isRecord(value) && "name" in value ? { ...value, name } : value,
  };
}

/** Says where one target's bundles go in an install root, and refuses any path that the target does not load. */
export class Placement {
  /** Where the project keeps this target's servers. */
  readonly servers?: ServerLocation;
  private readonly isHarnessPath: (path: string) => boolean;
  private readonly globalFiles: readonly string[];

  constructor(
    private readonly root: InstallRoot,
    private readonly target: string,
    toolOptions: DataRecord = {},
  ) {
    if (root.scope === "project") this.servers = serverLocation(target, toolOptions, root.folder);
    this.isHarnessPath = harnessPaths(target, formOf(root));
    this.globalFiles = root.scope === "project" ? (setupOf(target)?.globalFiles ?? []) : [];
  }

  wanted(owner: string, { files, edits }: BundleContents): Wanted[] {
    const whole = files.flatMap((file) => {
      this.check(owner, file.path, this.isLoose(file));
      const paths =
        this.root.scope === "user" ? bundleFileInHome(this.root, this.target, file.path) : [file.path];
      const { mode, sha256 } = file;
      return paths.map(
        (path): Wanted => ({ kind: "file", owner, path, mode, sha256, read: () => file.bytes }),
      );
    });
    const parts = edits.flatMap((written) => {
      this.check(owner, written.file, false);
      const named = this.globalFiles.includes(written.file) ? forOneProject(written, this.root) : written;
      const edit = this.servers ? atServerLocation(named, this.servers) : named;
      return wantEdit(owner, { ...edit, file: this.locate(edit.file) });
    });
    return [...whole, ...parts];
  }

  /** Where a file that is edited lies. */
  locate(file: string): string {
    const isPersonal =
      this.root.scope === "user" ||
      this.globalFiles.includes(file) ||
      (this.servers?.isPersonal && file === this.servers.path);
    return isPersonal ? inHome(this.root, this.target, file) : file;
  }

  runs(owner: string, { files, runs }: BundleContents): Runnable[] {
    const loose = files
      .filter((file) => this.isLoose(file))
      .map(({ path }) => ({
        kind: "file",
        path,
        command: path,
        when: "written outside the harness's own folders",
      }));
    return [...runs, ...loose].map(({ kind, path, command, when }) => {
      // A skill's prose may change without a new question. A script may not.
      const code = /\.md$/i.test(path) ? undefined : files.find((file) => file.path === path)?.sha256;
      return {
        owner,
        kind,
        command,
        when,
        digest: sha256(JSON.stringify([kind, command, when, code])).slice(0, 32),
      };
    });
  }

  /** A package that was taken from a project puts its scripts back where they were. */
  private isLoose({ path }: BundleFile): boolean {
    return this.root.scope === "project" && !/(^|\/)[.~]/.test(path) && !this.isHarnessPath(path);
  }

  private check(owner: string, path: string, isLoose: boolean): void {
    checkPath(path, PATH_LIMITS);
    if (path.startsWith("~") || (!isLoose && !this.isHarnessPath(path))) {
      const problem = `${owner} would write ${showPath(path)}, which this client does not know as ${this.target}'s.`;
      throw new AppError(
        "invalid",
        "path_escapes",
        `${problem} Nothing was written. Is the client older than the hub?`,
      );
    }
  }
}
