// What the well-known library functions of Python and JavaScript do with their arguments.
import { runCommand, runFile, runText } from "./commands";
import type { Facts, Language } from "./facts";
import { type Argument, dataAt, itemsOf, type Meaning, NOTHING } from "./meaning";
import {
  concatenated,
  DOWNLOADED,
  either,
  folderIn,
  folderOf,
  HOME,
  isKnown,
  PROJECT,
  UNKNOWN,
  type Values,
  variableText,
  variants,
} from "./values";

export type Effect =
  | "join"
  | "parent"
  | "same"
  | "home"
  | "project"
  | "temporary"
  | "variable"
  | "shell"
  | "spawn"
  | "words"
  | "script"
  | "evaluate"
  | "import"
  | "contact"
  | "open"
  | "read"
  | "parse"
  | "enter"
  | "search"
  | "opaque";
export type Effects = readonly (readonly [name: RegExp, effect: Effect])[];

interface Call {
  readonly callee: Meaning;
  readonly args: readonly Argument[];
  readonly language: Language;
}

/** A folder that the harness gives is always there, so its fallback is never used. */
export function orElse(values: Values, fallback: Values): Values {
  return values.every((value) => folderIn(value.slice(2, -1))) ? values : either(values, fallback);
}

export function readVariable(names: Values, facts: Facts): Values {
  return names.map((name) => {
    if (isKnown(name)) facts.variable(name);
    else facts.blindSpot("It reads a variable whose name is only known when it runs.");
    return isKnown(name) ? (folderIn(name) ?? variableText(name)) : name;
  });
}

function contact({ callee, args }: Call, facts: Facts): Meaning {
  const [first = NOTHING, second] = args;
  const isMethodFirst = first.values.every((value) => /^[A-Z]+$/.test(value));
  const named = args.find(({ keyword }) => keyword === "url");
  const { values } = named ?? first.items?.[0] ?? (isMethodFirst && second ? second : first);
  facts.contact(values);
  facts.lastDownload = `${callee.name} ${values[0]}`;
  return { values: [DOWNLOADED] };
}

function execute(effect: Effect, { callee: { name = "" }, args, language }: Call, facts: Facts): void {
  const [first = NOTHING, second] = args;
  const run = (words: readonly Meaning[]) => {
    for (const command of variants(words.map(({ values }) => values))) runCommand(command, facts);
  };
  if (effect === "script") {
    const file = /spec_from_file_location|SourceFileLoader/.test(name) ? (second ?? NOTHING) : first;
    for (const value of file.values) runFile(value, language, name, facts);
  } else if (effect === "evaluate") {
    facts.blindSpot(`It calls ${name}, which can run anything that its arguments hold.`);
    for (const code of first.values.filter((one) => isKnown(one) || one === DOWNLOADED)) {
      runText(language, code, name, facts);
    }
  } else if (effect === "words") run(args.filter(({ keyword }) => !keyword));
  else if (first.items) run(first.items);
  else if (effect === "spawn" && second?.items) run([first, ...second.items]);
  else for (const line of first.values) runText("shell", line, name, facts);
}

/** Notes what the call does, and gives its result. */
export function applyEffect(effect: Exclude<Effect, "import">, call: Call, facts: Facts): Meaning {
  const { callee, args } = call;
  const { name = "" } = callee;
  const [first = NOTHING, second] = args;
  switch (effect) {
    case "join": {
      if (name === "URL" && second)
        return { values: concatenated([folderOf(second.values), first.values], "/") };
      const parts = [...(name.endsWith(".joinpath") ? [callee] : []), ...args].map(({ values }) => values);
      return { values: concatenated(parts, "/") };
    }
    case "parent":
      return { values: folderOf(first.values) };
    case "same":
      return callee.values === UNKNOWN && !callee.contentOf ? first : callee;
    case "home":
      return { values: [HOME] };
    case "project":
      return { values: [PROJECT] };
    case "temporary":
      return { values: [variableText("TMPDIR")] };
    case "variable":
      return { values: orElse(readVariable(first.values, facts), second?.values ?? []) };
    case "contact":
      return contact(call, facts);
    case "open":
      facts.touch(first.values);
      return { values: UNKNOWN, contentOf: first.values };
    case "read":
      facts.notice(callee.values);
      return callee.values.includes(DOWNLOADED)
        ? { values: callee.values }
        : { values: UNKNOWN, contentOf: callee.contentOf ?? callee.values };
    case "parse":
      if (first.contentOf) return dataAt(first.contentOf, facts);
      return first.values.includes(DOWNLOADED) ? { values: [DOWNLOADED] } : NOTHING;
    case "enter":
      facts.enter((args.at(-1) ?? NOTHING).values);
      break;
    case "search": {
      const last = args.at(-1) ?? NOTHING;
      for (const { values } of last.items ? itemsOf(last) : [last]) facts.searchModulesIn(values);
      break;
    }
    case "opaque":
      facts.blindSpot(`It calls ${name}, which can run code that is not analysed.`);
      break;
    default:
      execute(effect, call, facts);
  }
  return NOTHING;
}
