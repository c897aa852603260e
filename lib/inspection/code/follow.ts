import { type BlindSpot, byAspect, type Reach, type ReachedScript } from "@/lib/core/analysis/inspection";
import type { Run } from "@/lib/core/analysis/report";
import { type FileSet, parentOf } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { isText } from "@/lib/core/text/strings";
import { Budget, KIB, MIB } from "../budget";
import { Facts, type Fault, type Language, type Load, type Surroundings, TooComplex } from "./facts";
import { JavaScriptReader } from "./javascript";
import { codeIn, LARGEST_SCRIPT, languageOf, obstacleIn, shebangWords } from "./languages";
import { PythonReader } from "./python";
import { ShellReader } from "./shell";
import { inPackage } from "./values";

/** Everything that one item leads to. */
export interface Trail {
  readonly scripts: ReachedScript[];
  readonly reads: string[];
  readonly reach: Reach;
  readonly blindSpots: BlindSpot[];
  readonly faults: Fault[];
}

const FILES_PER_ITEM = 200;
const ENTRIES_PER_LIST = 100;
const OVER_BUDGET = "over the package's allowance for analysis";

/** Follows commands into the scripts that they call and load. Each script is read once per package. */
export class Follower implements Surroundings {
  readonly work = new Budget(12 * MIB);
  private readonly parsing = new Budget(1.5 * MIB);
  /** Parsing past a syntax error is some twenty times slower. */
  private readonly repairs = new Budget(64 * KIB);
  /** Bounds the result: thousands of items may each reach the same hundred scripts. */
  private readonly listing = new Budget(100_000);
  private readonly known = new Map<string, Facts>();

  constructor(readonly tree: FileSet) {}

  read(language: Language, text: string, facts: Facts): void {
    facts.spend(Math.min(text.length, LARGEST_SCRIPT));
    const obstacle = obstacleIn(language, text, facts.embedding > 0);
    const reason = obstacle ?? (this.parsing.take(costOf(language, text)) ? undefined : OVER_BUDGET);
    if (reason) {
      if (facts.embedding === 0) facts.notAnalysed = reason;
      facts.blindSpot(`Not analysed: ${reason}. Only the addresses and files that it names are listed.`);
      facts.skim(text.slice(0, LARGEST_SCRIPT));
    } else if (language === "shell") new ShellReader(facts).read(text);
    else if (language === "python") new PythonReader(facts, text).read(this.repairs);
    else new JavaScriptReader(facts, text).read(this.repairs);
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

  private factsOf(file: TreeFile, language: Language): Facts {
    const key = `${language}\n${file.path}`;
    const facts =
      this.known.get(key) ??
      this.gather(new Facts(this, file.path), (found) => {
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
    this.known.set(key, facts);
    return facts;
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
      if (onlyNamed && own === undefined) named.add(path);
      else {
        const facts = inlined ? undefined : this.factsOf(file, language ?? own ?? "an unknown language");
        const notAnalysed = facts?.notAnalysed;
        if (!scripts.has(path)) scripts.set(path, { path, from, ...(notAnalysed && { notAnalysed }) });
        if (facts && !all.has(facts)) {
          if (this.listing.take(sizeOf(facts))) all.add(facts);
          else isCut = true;
        }
      }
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
    const { reach, isComplete } = mergeReach([...all]);
    const spots = [...all].flatMap((facts) => facts.blindSpots);
    const blindSpots = spots.slice(0, ENTRIES_PER_LIST);
    if (isCut || !isComplete || spots.length > blindSpots.length) {
      blindSpots.push({ path, why: "It reaches more than can be listed." });
    }
    const faults = [...all].flatMap((facts) => facts.faults);
    return { scripts: [...scripts.values()], reads, reach, blindSpots, faults };
  }
}

/** In TypeScript a parenthesis or angle bracket can start several things, and the parser tries each. */
function costOf(language: Language, text: string): number {
  const forks = language === "javascript" ? (text.match(/[(<]/g)?.length ?? 0) : 0;
  return 16 + text.length + forks * 16;
}

function sizeOf({ reach, loads, blindSpots }: Facts): number {
  return Object.values(reach).reduce((sum, { size }) => sum + size, 1 + loads.size + blindSpots.length);
}

function mergeReach(all: readonly Facts[]): { reach: Reach; isComplete: boolean } {
  const whole = byAspect((aspect) => [...new Set(all.flatMap((facts) => [...facts.reach[aspect]]))].sort());
  return {
    reach: byAspect((aspect) => whole[aspect].slice(0, ENTRIES_PER_LIST)),
    isComplete: Object.values(whole).every(({ length }) => length <= ENTRIES_PER_LIST),
  };
}
