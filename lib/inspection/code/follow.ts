import {
  type Aspect,
  type BlindSpot,
  byAspect,
  type Reach,
  type ReachedScript,
  type Sighting,
} from "@/lib/core/analysis/inspection";
import type { Run } from "@/lib/core/analysis/report";
import { type FileSet, parentOf } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { isText, lineFinder } from "@/lib/core/text/strings";
import { Budget, KIB, MIB } from "../budget";
import { isConfig } from "../file-kinds";
import type { ParsedConfigs } from "../parsed-configs";
import { hostsIn } from "./addresses";
import {
  Facts,
  type Fault,
  type Language,
  type Load,
  PLACES_PER_ENTRY,
  type Surroundings,
  TooComplex,
} from "./facts";
import { JavaScriptReader } from "./javascript";
import { codeIn, LARGEST_SCRIPT, languageOf, obstacleIn, shebangWords } from "./languages";
import { type Meaning, NOTHING } from "./meaning";
import { PythonReader } from "./python";
import type { Project } from "./script-reader";
import { ShellReader } from "./shell";
import { inPackage } from "./values";

/** Everything that one item leads to. */
export interface Trail {
  readonly scripts: ReachedScript[];
  readonly reads: string[];
  readonly reach: Reach;
  readonly mentionedHosts: string[];
  readonly sightings: Sighting[];
  readonly blindSpots: BlindSpot[];
  readonly faults: Fault[];
}

const FILES_PER_ITEM = 200;
const ENTRIES_PER_LIST = 100;
const DEEPEST_IMPORT = 12;
/** Its addresses are those of the registry and of every dependency's sponsors. */
const LOCKFILE = /(-lock|shrinkwrap)\.(json|yaml)$/;
const OVER_BUDGET = "over the package's allowance for analysis";

/** Follows commands into the scripts that they call and load. Each script is read once per package. */
export class Follower implements Surroundings, Project {
  readonly work = new Budget(12 * MIB);
  private readonly parsing = new Budget(1.5 * MIB);
  /** Parsing past a syntax error is some twenty times slower. */
  readonly repairs = new Budget(64 * KIB);
  readonly rereads = new Budget(512 * KIB);
  readonly moduleFolders = new Set<string>();
  /** Bounds the result: thousands of items may each reach the same hundred scripts. */
  private readonly listing = new Budget(100_000);
  private readonly known = new Map<string, Facts>();
  private readonly exports = new Map<Facts, Meaning>();
  private importDepth = 0;

  constructor(
    readonly tree: FileSet,
    readonly configs: ParsedConfigs,
    readonly packageName: string,
  ) {}

  /** A module that is still being read, as in a circle of imports, gives nothing. */
  exportsOf(path: string, language: Language): Meaning {
    const file = this.tree.get(path);
    if (!file || this.importDepth >= DEEPEST_IMPORT) return NOTHING;
    this.importDepth++;
    const facts = this.factsOf(file, language);
    this.importDepth--;
    return this.exports.get(facts) ?? NOTHING;
  }

  read(language: Language, text: string, facts: Facts): void {
    facts.spend(Math.min(text.length, LARGEST_SCRIPT));
    const obstacle = obstacleIn(language, text, facts.embedding > 0);
    const reason = obstacle ?? (this.parsing.take(costOf(language, text)) ? undefined : OVER_BUDGET);
    if (reason) {
      if (facts.embedding === 0) facts.notAnalysed = reason;
      facts.blindSpot(`Not analysed: ${reason}. Only the addresses and files that it names are listed.`);
      facts.skim(text.slice(0, LARGEST_SCRIPT));
    } else if (language === "shell") new ShellReader(facts).read(text);
    else {
      const Reader = language === "python" ? PythonReader : JavaScriptReader;
      const names = new Reader(facts, text, this).read();
      if (facts.embedding === 0) this.exports.set(facts, names);
    }
  }

  private gather(facts: Facts, read: (facts: Facts) => void): Facts {
    try {
      read(facts);
    } catch (error) {
      // A parser overflows the stack on text that is nested deeply enough.
      if (!(error instanceof TooComplex || error instanceof RangeError)) throw error;
      facts.notAnalysed = "too complex";
      facts.blindSpot("Analysis stopped here: the code is too complex, or the package holds too much of it.");
    }
    return facts;
  }

  private once(key: string, path: string, read: (facts: Facts) => void): Facts {
    const known = this.known.get(key);
    if (known) return known;
    const facts = new Facts(this, path);
    this.known.set(key, facts);
    return this.gather(facts, read);
  }

  private factsOf(file: TreeFile, language: Language): Facts {
    return this.once(`${language}\n${file.path}`, file.path, (found) => {
      found.folders.push(inPackage(parentOf(file.path)), inPackage(parentOf(parentOf(file.path))));
      if (!isText(file.bytes)) {
        found.notAnalysed = "binary";
        found.blindSpot("Not analysed: binary.");
        return;
      }
      const [interpreter] = shebangWords(file);
      if (interpreter) found.add("programs", interpreter);
      this.read(language, codeIn(file), found);
    });
  }

  /** A script may take any address from a data file that it names, also in a way that was not followed. */
  private addressesIn(file: TreeFile): Facts {
    return this.once(file.path, file.path, (found) => {
      const text = codeIn(file);
      found.spend(text.length);
      const lineAt = lineFinder(text);
      for (const { 0: word, index } of text.matchAll(/[^\s"']{8,}/g)) {
        for (const host of hostsIn(word))
          found.add("mentionedHosts", host, { path: file.path, line: lineAt(index) });
      }
    });
  }

  follow({ path, line }: Run, readItem: (facts: Facts) => void): Trail {
    const entry = this.gather(new Facts(this, path, line), readItem);
    const all = new Set([entry]);
    const scripts = new Map<string, ReachedScript>();
    const named = new Set<string>();
    let isCut = false;
    const visit = ({ path, from, language, onlyNamed, inlined }: Load) => {
      const file = this.tree.get(path);
      if (!file) return;
      const own = languageOf(file);
      let facts: Facts | undefined;
      if (onlyNamed && own === undefined) {
        named.add(path);
        if (isConfig(path) && !LOCKFILE.test(path)) facts = this.addressesIn(file);
      } else {
        facts = inlined ? undefined : this.factsOf(file, language ?? own ?? "an unknown language");
        const notAnalysed = facts?.notAnalysed;
        if (!scripts.has(path)) scripts.set(path, { path, from, ...(notAnalysed && { notAnalysed }) });
      }
      if (!facts || all.has(facts)) return;
      if (this.listing.take(sizeOf(facts))) all.add(facts);
      else isCut = true;
    };
    // A set's iterator also meets what is added on the way, which makes this breadth first.
    for (const facts of all) {
      const loads = [...facts.loads.values()];
      const called = new Set(loads.filter((load) => !load.onlyNamed).map((load) => load.path));
      for (const load of loads.filter((one) => !one.onlyNamed || !called.has(one.path))) {
        if (scripts.size + named.size < FILES_PER_ITEM) visit(load);
        else isCut = true;
      }
    }
    const reads = [...named].filter((one) => !scripts.has(one)).sort();
    const { isComplete, ...seen } = mergeSeen([...all]);
    const spots = [...all].flatMap((facts) => facts.blindSpots);
    const blindSpots = spots.slice(0, ENTRIES_PER_LIST);
    if (isCut || !isComplete || spots.length > blindSpots.length) {
      blindSpots.push({ path, why: "It reaches more than can be listed." });
    }
    const faults = [...all].flatMap((facts) => facts.faults);
    return { scripts: [...scripts.values()], reads, ...seen, blindSpots, faults };
  }
}

/** In TypeScript a parenthesis or angle bracket can start several things, and the parser tries each. */
function costOf(language: Language, text: string): number {
  const forks = language === "javascript" ? (text.match(/[(<]/g)?.length ?? 0) : 0;
  return 16 + text.length + forks * 16;
}

function sizeOf({ seen, loads, blindSpots }: Facts): number {
  return Object.values(seen).reduce((sum, { size }) => sum + size, 1 + loads.size + blindSpots.length);
}

function mergeSeen(all: readonly Facts[]) {
  const sightings: Sighting[] = [];
  let isComplete = true;
  const list = (aspect: Aspect, isListed = (_value: string) => false) => {
    const entries = groupBy(
      all.flatMap((facts) => [...facts.seen[aspect]]),
      ([value]) => value,
    );
    const values = [...entries.keys()].filter((value) => !isListed(value)).sort();
    isComplete &&= values.length <= ENTRIES_PER_LIST;
    const kept = values.slice(0, ENTRIES_PER_LIST);
    for (const value of kept) {
      const places = entries.get(value)?.flatMap(([, each]) => each) ?? [];
      sightings.push(...places.slice(0, PLACES_PER_ENTRY).map((place) => ({ aspect, value, ...place })));
    }
    return kept;
  };
  const reach = byAspect((aspect) => list(aspect));
  const mentionedHosts = list("mentionedHosts", (host) => reach.hosts.includes(host));
  return { reach, mentionedHosts, sightings, isComplete };
}
