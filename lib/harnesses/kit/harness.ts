import type { FileSet } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { InstallForm } from "@/lib/core/install/protocol";
import type { Limits } from "@/lib/core/limits";
import type { Component, Metadata, NativeItem } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import type { Driver } from "./driver";
import type { Extension } from "./extension";
import type { HookDialect } from "./hook-dialect";
import type { LoadCheck } from "./load-check";
import type { HarnessName, LayoutKind, ManualOnlyMark, Reader } from "./read/reader";
import type { BundleShape, Writer } from "./write/writer";

/** Reads and writes one kind of component at one location, such as "commands in `commands/`". See `parts/`. */
export interface Part<C extends Component = Component> {
  /** Absent for a part that holds only what no other harness understands. */
  readonly kind?: C["kind"];
  /** The files, and folders ending in `/`, that the harness loads for this part. */
  readonly paths: readonly string[];
  /** The model's fields that it carries. Any other field that is set becomes a note. */
  readonly fields: readonly string[];
  /** Keys with no neutral meaning that the harness acts on. */
  readonly understands?: readonly string[];
  /** A converted plugin's files may stay at these paths. This says what the harness then does with them. */
  readonly tolerates?: string;
  read(reader: Reader): void;
  /** The first part of a kind that has `write` and accepts a component writes it. */
  accepts?(component: C, out: Writer): boolean;
  /** Sees all its components before anything is written. */
  prepare?(components: readonly C[], out: Writer): void;
  /** Returns false if it left the component out, having said why with `out.lose`. */
  write?(component: C, out: Writer): boolean;
  /** Repairs a file of a plugin that otherwise passes through unchanged. Returns false if it took the component out. */
  repair?(component: C, out: Writer): unknown;
  /** Carries one of this harness's own native items into the layout, if it can. */
  keep?(item: NativeItem, out: Writer): boolean;
}

export interface Manifest {
  /** Where the harness looks, in order. A conversion writes the first. */
  readonly paths: readonly [string, ...string[]];
  /** The one to write in place of the first, for a harness with several kinds of plugin. */
  pathFor?(out: Writer): string | undefined;
  /** The metadata that it can hold, beside `name`. */
  readonly fields: readonly (keyof Metadata)[];
  /** Keys that need no note when they are left behind, beside those that parts read. */
  readonly inert?: readonly string[];
  /** Last changes to a manifest that is about to be written. `original` is the package's own, if it has one. */
  finish?(manifest: DataRecord, out: Writer, original?: DataRecord): DataRecord;
}

/** How a harness arranges files in a plugin, a project or a home folder. */
export interface Layout extends BundleShape {
  /** Files, or folders ending in `/`, any of which makes a folder the root of this layout. */
  readonly markers: readonly string[];
  /** A further test, for a marker that several formats share. */
  confirms?(tree: FileSet): boolean;
  /** Recognises the top of an upload that has no marker at all. */
  resembles?(tree: FileSet): boolean;
  readonly manifest?: Manifest;
  readonly parts: readonly Part[];
  /** Further paths that the harness loads. A conversion never carries another format's file there. */
  reserves?(path: string): boolean;
  /** Adds notes or files once every component is written. */
  finish?(out: Writer): void;

  /** Plugin: write even the package's own files anew, since the format is strict. */
  readonly strict?: boolean;
  /** Plugin: the only files that belong to it, where the package lists them. */
  lists?(tree: FileSet, limits: Limits): readonly string[] | undefined;
  /** Plugin: files that would make the harness overlook its own manifest. They are left out. */
  readonly shadowedBy?: readonly string[];

  /** Project and home: files that belong to the package, beside the markers and what the parts read. */
  readonly owns?: readonly string[];
  /** Project and home: credentials, history and caches, which are never published. */
  readonly personal?: readonly string[];
  /** Project and home: files that are read, but are usually one person's own. Each gets a warning. */
  readonly sensitive?: readonly string[];
}

export interface CatalogInput {
  readonly name: string;
  readonly owner: string;
  readonly description: string;
  readonly plugins: readonly { name: string; description: string; version: string; path: string }[];
  /** By a plugin's name, the others here that it needs. */
  readonly dependencies?: ReadonlyMap<string, readonly string[]>;
}

/** A harness's marketplace file. */
export interface Catalog {
  /** Where it is found in an upload, relative to the marketplace's root. */
  readonly paths: readonly string[];
  /** The keys with which an entry defines part of a plugin. */
  readonly componentKeys: readonly string[];
  /** Further keys that belong to the plugin, and hold no paths. */
  readonly otherKeys?: readonly string[];
  /** The catalog of one repository with relative sources. */
  write?(input: CatalogInput): TreeFile[];
  /** The name itself, unless the harness would refuse a marketplace of that name. */
  usableName?(name: string): string;
}

export interface ConnectInput {
  /** The collection's address, without a trailing slash. */
  readonly baseUrl: string;
  readonly marketplace: string;
  readonly plugins: readonly string[];
  /** The names in the skill indexes, for a harness that installs them one by one. */
  readonly skills?: readonly string[];
}

/** A skill's name, as found in one OpenTelemetry event's attributes. */
export type SkillInEvent = (
  event: string,
  attribute: (key: string) => string | undefined,
) => string | undefined;

export interface UseSignal {
  /** Skills that the indexes withhold, mostly for a guard, are looked up in this harness's marketplace. */
  readonly namesWithheldSkills?: true;
  /** The hooks of the reporter's plugin, which run `script` from the plugin's folder. */
  hooks?(script: string): { readonly path: string; readonly data: DataRecord };
  /** For a harness whose plugins are single files: that file, around the code of the function `report`. */
  file?(marketplace: string, code: string): { readonly path: string; readonly text: string };
  readonly inTelemetry?: SkillInEvent;
}

export interface ConnectSnippet {
  readonly target: string;
  readonly title: string;
  readonly steps: { label: string; language: string; text: string; file?: string }[];
  readonly cautions: string[];
}

/** Something that a user of the harness should know, and how we know it. */
export interface Fact {
  readonly topic: string;
  readonly text: string;
  /** `tried` on the real program, or only `read` in its documentation or source. */
  readonly evidence: "tried" | "read";
}

/** As Node.js names them. */
export type System = "linux" | "darwin" | "win32";

/** An environment variable by which a user moves the harness's files. */
export interface HomeVariable {
  readonly name: string;
  /** A folder or file, from the home folder. */
  readonly moves: string;
  /** Its path inside the folder that the variable names. By default it is that folder. */
  readonly to?: string;
  /** By default all. */
  readonly systems?: readonly System[];
}

/** Where a project's MCP servers go. */
export interface ServerFile {
  /** A file, or a folder ending in `/`. */
  readonly path: string;
  /** The path starts from the home folder. */
  readonly isPersonal: boolean;
  /** The keys under which the harness's usual ones go. */
  readonly under: readonly string[];
  /** A file that, where it exists, makes the harness overlook this one. */
  readonly hiddenBy?: string;
}

/** What the client must know, beside the layouts, to find a harness on a machine and install for it. */
export interface Setup {
  /** It is installed if one of these programs is on the PATH, or one of these paths is in the home folder. */
  readonly programs: readonly string[];
  readonly homeMarkers: readonly string[];
  /** Folders of the home layout that lie elsewhere in the home folder on a system. */
  readonly homeFolders?: Readonly<Record<string, Readonly<Partial<Record<System, string>>>>>;
  /** Installed as an MSIX package on Windows, it has its own `AppData/Roaming`. The package's name, before the `_`. */
  readonly windowsPackage?: string;
  /** The first that is set and covers a path decides. */
  readonly homeVariables?: readonly HomeVariable[];
  /** Paths in a project that git ignores if only the source is committed. Leave out settings that teams also edit. */
  readonly gitIgnored?: readonly string[];
  /** Paths in a project that VS Code hides, whether or not the project uses this harness. */
  readonly hiddenInEditor?: readonly string[];
  /** For a harness that does not read `AGENTS.md`: its own file, which imports that one with `@path`. */
  readonly wrapper?: { readonly path: string };
  /** For a harness that silently ignores a project until a file in the home folder lists the project as trusted. */
  readonly folderTrust?: {
    readonly file: string;
    key(root: string): string[];
    grant(now: Date): DataRecord;
    isGranted(entry: unknown): boolean;
  };
  /** For a harness that uses a project's server only after a command has enabled it. */
  readonly serverApproval?: {
    /** The key above the servers in its file. */
    readonly key: string;
    /** The server's name follows the arguments. */
    readonly program: string;
    readonly args: readonly string[];
    /** The key of `integrations.options` in `agents.json` that turns this off. */
    readonly option: string;
  };
  /** A key of `integrations.options`, with its flag of `skillcrib start`, that chooses where a project's servers go. */
  readonly serverOption?: {
    readonly name: string;
    readonly flag: string;
    /** The value that means the usual file, and the one that means `otherFile`. */
    readonly choices: readonly [usual: string, other: string];
    otherFile(root: string): ServerFile;
  };
  /**
   * Files that the project form edits, but that lie in the home folder. All projects share them, so the last
   * key of each edit takes a per-project prefix, as does a `name` in its value, and `${PROJECT_ROOT}` is filled in.
   */
  readonly globalFiles?: readonly string[];
  /** How skills in a project's `.agents/skills` reach it: as they are, or by a link. */
  readonly skills?: "direct" | "link";
  /** Another harness, whose skills in a project it loads beside its own. */
  readonly alsoLoads?: string;
  /** The harnesses whose hooks it runs beside its own. */
  readonly alsoRunsHooks?: {
    readonly of: readonly string[];
    readonly forms: readonly InstallForm[];
    /** Keys of such a hook that only it reads, and runs in place of `command`. Without them it needs `hookVariable`. */
    readonly preferredKeys?: readonly string[];
  };
  /** A variable that it sets for every hook that it runs. */
  readonly hookVariable?: string;
  /** Its generated plugin finds a package's scripts by a relative path. */
  readonly findsSupportNearby?: boolean;
  /** It overlooks a skill inside a grouping folder. */
  readonly flatSkills?: boolean;
}

/** How much room a harness gives the list of skills that its model sees. Read in docs or source, not measured. */
export interface ListingBudget {
  readonly perDescription: number;
  readonly unit: "characters" | "bytes";
  readonly shareOfContext: number;
  readonly whenOver: string;
}

/** A file outside any of a harness's folders. */
export interface LooseFile {
  /** In lower case, as are the names of the folders above it. */
  readonly name: string;
  readonly folders: readonly string[];
  /** Its frontmatter, or what a JSON or TOML file holds. */
  readonly keys: DataRecord;
}

/** How to know one of a harness's files wherever it lies. */
export interface LooseKind {
  readonly kind: Component["kind"];
  /** One of the `paths` of the part that reads it, in the project or else the plugin layout. */
  readonly readAs: string;
  /** Most harnesses' files look like this, so it is tried after all others. */
  readonly isUsual?: true;
  matches(file: LooseFile): boolean;
}

export interface Harness extends HarnessName {
  /** Its position in lists, 500 by default. A package that is in several formats is read in the earliest. */
  readonly order?: number;
  /** Pages and reports lead with it until a team has named its harnesses. */
  readonly leads?: true;
  /** The release on which the `tried` facts were seen. */
  readonly triedOn?: string;
  readonly facts: readonly Fact[];
  readonly layouts: Readonly<Partial<Record<LayoutKind, Layout>>>;
  /** At most one for each kind of component. */
  readonly loose?: readonly LooseKind[];
  readonly setup?: Setup;
  /** Without one, hooks go to it and come from it without an adapter. */
  readonly hookDialect?: HookDialect;
  /** For a harness that marks a manual-only skill otherwise than by `disable-model-invocation`. */
  readonly manualOnlyMark?: ManualOnlyMark;
  readonly listingBudget?: ListingBudget;
  readonly catalog?: Catalog;
  /** For a harness without marketplaces. */
  readonly extension?: Extension;
  /** How to run the real program with no account, for `skillcrib verify` and the tests. */
  readonly driver?: Driver;
  /** How to install a bundle in it and ask what it loaded. It needs a `driver`. */
  readonly loadCheck?: LoadCheck;
  /** How it can tell the hub that a skill was used. */
  readonly useSignal?: UseSignal;
  readonly hosted?: HostedProduct;
  connect?(input: ConnectInput): ConnectSnippet[];
  /** The managed settings that subscribe every user of a machine. */
  rollout?(input: ConnectInput): ConnectSnippet;
}

/** A product of the harness's maker that reads its marketplace from a git host. None can be run in a test. */
export interface HostedProduct {
  readonly title: string;
  readonly maxPlugins?: number;
  readonly steps: readonly string[];
  readonly cautions: readonly string[];
}
