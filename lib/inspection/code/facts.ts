import { type Aspect, type BlindSpot, byAspect, type Place } from "@/lib/core/analysis/inspection";
import { baseName, type FileSet, resolvePath } from "@/lib/core/files/file-set";
import { storable } from "@/lib/core/text/data-formats";
import { clip, escapeRegExp } from "@/lib/core/text/strings";
import type { Budget } from "../budget";
import type { ParsedConfigs } from "../parsed-configs";
import { destinationOf, hostsIn, isOutsidePath } from "./addresses";
import { folderIn, isFixed, isKnown, normalised, PROJECT, ROOT, SKILL, shown, type Values } from "./values";

/** `shell`, `python`, `javascript`, or the name of one that is not analysed. */
export type Language = string;

export interface Load {
  readonly path: string;
  readonly from: string;
  /** As its caller runs it. Otherwise its first line or its name says. */
  readonly language?: Language;
  /** It is only named, so it is followed only if it is code. */
  readonly onlyNamed?: boolean;
  /** Its facts are among its caller's already. */
  readonly inlined?: boolean;
}

export interface Fault {
  readonly code: "missing_script" | "script_not_executable";
  readonly path: string;
  readonly line?: number;
  readonly script: string;
}

export interface Surroundings {
  readonly tree: FileSet;
  readonly configs: ParsedConfigs;
  readonly packageName: string;
  /** The folders that any of the package's scripts puts on Python's module path. */
  readonly moduleFolders: Set<string>;
  /** For the work on values, which can outgrow the text that they come from. */
  readonly work: Budget;
  read(language: Language, text: string, facts: Facts): void;
}

/** Ends the analysis of one file. What was found until then stands. */
export class TooComplex extends Error {}

const MOST_BLIND_SPOTS = 20;
export const PLACES_PER_ENTRY = 3;
const MOST_MODULE_FOLDERS = 16;
const DEEPEST_EMBEDDING = 8;
const SCRIPT_NAME = /\.(sh|bash|py|[cm]?[jt]s|ps1|rb)$/;
/** Set by the shell or the harness, or part of a prompt. */
const NOT_ENVIRONMENT =
  /^(_|_downloaded|\d+|ARGUMENTS?|SETTING|FILE|BASH\w*|RANDOM|LINENO|SECONDS|PIPESTATUS|IFS|OPT(ARG|IND)|REPLY|FUNCNAME)$/;

/** What one file, or one item's own command, was seen to do. */
export class Facts {
  readonly seen = {
    ...byAspect(() => new Map<string, Place[]>()),
    mentionedHosts: new Map<string, Place[]>(),
  };
  readonly loads = new Map<string, Load>();
  readonly blindSpots: BlindSpot[] = [];
  readonly faults: Fault[] = [];
  /** Where a relative path may start. */
  readonly folders: string[] = [ROOT];
  /** Variables that the item's settings give to its command. */
  readonly given = new Map<string, Values>();
  /** The commands that downloaded files, by the files' names, and the latest such command. */
  readonly downloads = new Map<string, string>();
  lastDownload = "a download";
  /** Why the file as a whole was not analysed. */
  notAnalysed?: string;
  /** Whether what is being read always runs. A script that is looked for first may be absent. */
  certain = true;
  /** How many programs deep the text being read is, such as 1 inside `bash -c`. */
  embedding = 0;
  /** Above 0 while a function is read again with a call's arguments. Its first reading noted its blind spots. */
  rereading = 0;

  constructor(
    readonly surroundings: Surroundings,
    public path: string,
    public line?: number,
  ) {}

  spend(amount: number): void {
    if (!this.surroundings.work.take(amount)) throw new TooComplex();
  }

  add(aspect: Aspect, value: string, { path, line }: Place = this): void {
    const entry = storable(clip(shown(value), 200));
    const places = this.seen[aspect].get(entry) ?? [];
    const isNew = !places.some((place) => place.path === path && place.line === line);
    if (isNew && places.length < PLACES_PER_ENTRY) places.push({ path, ...(line && { line }) });
    this.seen[aspect].set(entry, places);
  }

  variable(name: string): void {
    if (!NOT_ENVIRONMENT.test(name) && !folderIn(name)) this.add("variables", name);
  }

  blindSpot(reason: string): void {
    if (this.rereading > 0) return;
    const { path, line, blindSpots } = this;
    const isLast = blindSpots.length === MOST_BLIND_SPOTS - 1;
    const why = isLast
      ? "From here on, more places could not be followed."
      : storable(clip(shown(reason), 300));
    const isNew = !blindSpots.some((spot) => spot.why === why && spot.line === line);
    if (isNew && blindSpots.length < MOST_BLIND_SPOTS) blindSpots.push({ path, ...(line && { line }), why });
  }

  /** Reads code that is given as text, such as a command line. Its facts get the current line. */
  read(language: Language, text: string): void {
    if (this.embedding >= DEEPEST_EMBEDDING) throw new TooComplex();
    this.embedding++;
    try {
      this.surroundings.read(language, text, this);
    } finally {
      this.embedding--;
    }
  }

  load(path: string, how: Omit<Load, "path" | "from"> = {}): void {
    this.loads.set(`${path}\n${JSON.stringify(how)}`, { path, from: this.path, ...how });
  }

  enter(folders: Values): void {
    const anchored = folders.map((folder) =>
      /^[$/~]/.test(folder) ? folder : `${this.folders[0]}/${folder}`,
    );
    this.folders.unshift(...anchored.filter((folder) => folder.startsWith(ROOT)));
    // Each folder multiplies the look-ups, so only the first four and the last are kept.
    this.folders.splice(4, this.folders.length - 5);
    this.notice(folders);
  }

  searchModulesIn(folders: Values): void {
    const { moduleFolders } = this.surroundings;
    for (const folder of folders) {
      if (folder.startsWith(ROOT) && moduleFolders.size < MOST_MODULE_FOLDERS) moduleFolders.add(folder);
    }
    this.enter(folders);
  }

  /** The paths in the package that a value may mean, whether or not a file is there. */
  candidates(value: string): string[] {
    const [, start = "", rest = ""] = /^(\$\{\w+\}(?=\/|$))?(.*)$/s.exec(value) ?? [];
    if (!isKnown(rest) || rest.length > 500) return [];
    let anchored: string[] = [];
    // A project's own files are in the package when the package is that project's configuration.
    if (start === ROOT || start === PROJECT) anchored = [ROOT + rest];
    else if (start === SKILL) anchored = this.folders.toReversed().map((folder) => folder + rest);
    else if (start === "" && !/^[/~]/.test(rest))
      anchored = this.folders.map((folder) => `${folder}/${rest}`);
    return anchored.flatMap((path) => resolvePath("", `.${path.slice(ROOT.length)}`) ?? []);
  }

  /** The files of the package that a path or a glob means. */
  locate(value: string): string[] {
    const { tree } = this.surroundings;
    const found = this.candidates(value).flatMap((path) => {
      const pieces = path.split("*");
      if (pieces.length === 1 || pieces.length > 3 || !value.startsWith(ROOT))
        return tree.get(path) ? [path] : [];
      const glob = new RegExp(`^${pieces.map(escapeRegExp).join("[^/]*")}$`);
      return this.search((other) => glob.test(other));
    });
    return [...new Set(found)];
  }

  private search(fits: (path: string) => boolean): string[] {
    const { files } = this.surroundings.tree;
    this.spend(files.length * 4);
    return files.map(({ path }) => path).filter(fits);
  }

  /** Notes the files of the package that values name. */
  mention(values: Values): void {
    for (const value of values) {
      if (!/[./]/.test(value) || value.includes("\n")) continue;
      for (const path of this.locate(value)) this.load(path, { onlyNamed: true });
    }
  }

  /** Notes the hosts, outside paths and files of the package that values name. */
  notice(values: Values): void {
    for (const value of values) {
      this.spend(value.length + 8);
      for (const host of hostsIn(value)) this.add("mentionedHosts", host);
      const path = value.replace(/^(--?[\w-]+=|\w+=)?@?(file:\/\/)?/, "");
      const isInside = this.locate(path).length > 0;
      if (isInside) this.mention([path]);
      else if (isOutsidePath(path)) this.add("paths", path);
    }
  }

  /** Notes values that a program or a library gets. It is taken to contact an address, but none in a sentence. */
  handOver(values: Values): void {
    for (const value of values.filter((one) => !/\s/.test(one.trim()))) {
      for (const host of hostsIn(value)) this.add("hosts", host);
    }
  }

  /** For text that no parser reads: only what it names. Any address in it may be contacted. */
  skim(text: string): void {
    const words = normalised(text).match(/[^\s"'`;|&<>(),]{4,500}/g) ?? [];
    const named = [...new Set(words)].filter((word) => /[/\\]/.test(word));
    this.notice(named);
    this.handOver(named);
  }

  /** Notes a file that is read or written. A relative one is in whichever folder the agent works in. */
  touch(values: Values): void {
    for (const value of values) {
      const isRelative = /^[\w.][^\s]*$/.test(value) && this.locate(value).length === 0;
      if (isRelative) this.add("paths", value.replace(/^(?!\.\.?(\/|$))/, "./"));
      else if (/^\/(?!dev\/)/.test(value)) this.add("paths", value);
    }
  }

  /** Notes that one of these addresses is contacted. */
  contact(addresses: Values): void {
    const destinations = addresses.map(destinationOf);
    for (const host of destinations.flatMap(({ hosts }) => hosts)) this.add("hosts", host);
    const isOpen = destinations.length === 0 || destinations.some((destination) => !destination.isFixed);
    if (isOpen) this.blindSpot("It contacts an address that is only known when it runs.");
  }

  /** Notes that a file is run: by an interpreter of that language, or else directly. */
  run(value: string, language?: Language): void {
    const paths = this.locate(value);
    for (const path of paths) {
      this.load(path, language ? { language } : {});
      if (!language && this.surroundings.tree.get(path)?.mode === "644")
        this.fault("script_not_executable", path);
    }
    if (paths.length > 0) return;
    const [meant] = this.candidates(value);
    if (!isFixed(value)) {
      this.blindSpot(`It runs ${value}, which is only known when it runs.`);
      this.guess(value, language);
      return;
    }
    const isOwn = value.startsWith(ROOT) || (isKnown(value) && SCRIPT_NAME.test(value));
    if (meant && isOwn) this.fault("missing_script", meant);
    else this.touch([value]);
    this.blindSpot(`It runs ${meant && isOwn ? meant : value}, which is not in the package.`);
  }

  /** A computed path often ends in a plain name, and a file of that name is worth showing. */
  private guess(value: string, language?: Language): void {
    const name = baseName(value);
    if (!isKnown(name)) return;
    for (const path of this.search((other) => baseName(other) === name)) this.load(path, { language });
  }

  private fault(code: Fault["code"], script: string): void {
    const { path, line, certain, faults } = this;
    if (certain && faults.length < MOST_BLIND_SPOTS)
      faults.push({ code, path, line, script: storable(script) });
  }
}
