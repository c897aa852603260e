// What each field of the model does. The compiler holds the table to the schema, so a new field cannot be forgotten.
import { own } from "../text/data-formats";
import type {
  Agent,
  Command,
  Component,
  ComponentOf,
  Hook,
  Instruction,
  Metadata,
  Prose,
  Rule,
  Skill,
} from "./schema";

/**
 * - `restricts`: without the field, the component could do more, or would stop less.
 * - `behaves`: without it, the component works differently.
 * - `describes`: it is only for people to read, like a colour or a hint.
 */
export type FieldEffect = "restricts" | "behaves" | "describes";

/** `inert` describes, and no harness reads it. A function is for an effect that depends on the values. */
type Entry<C> = FieldEffect | "inert" | ((component: C) => FieldEffect);
type Entries<C> = Record<keyof C, Entry<C>>;

const restrictsIf = (condition: boolean | undefined) => (condition ? "restricts" : "behaves");
const byRules = ({ rules = [] }: { rules?: readonly Rule[] }) =>
  restrictsIf(rules.some((rule) => rule.effect !== "allow"));
/** Without such a field a guard misses calls, or its answer, which may be "allow", covers more of them. */
const inGuard = (hook: Hook) => restrictsIf(hook.canBlock);
/** The model chooses a component by this text, unless only the user may start it. */
const unlessManual = ({ manualOnly }: Skill | Command) => (manualOnly ? "describes" : "behaves");

const COMMON = {
  kind: "behaves",
  name: "behaves",
  harness: "behaves",
  source: "describes",
  extras: ({ extras }) => restrictsIf(extras?.some((extra) => extra.restricts)),
} as const satisfies Entries<Component>;

const PROSE = {
  ...COMMON,
  description: "behaves",
  body: "behaves",
  bodyLine: "describes",
  references: "behaves",
} as const satisfies Entries<Prose>;

const INVOCABLE = {
  ...PROSE,
  description: unlessManual,
  whenToUse: unlessManual,
  argumentHint: "describes",
  argumentNames: "behaves",
  allowedTools: "behaves",
  deniedTools: "restricts",
  manualOnly: "restricts",
  modelOnly: "behaves",
  model: "behaves",
  effort: "behaves",
  isolated: "behaves",
  agent: "behaves",
} as const satisfies Entries<Skill | Command>;

/** By kind of component. `package` is the package's own metadata. */
export const FIELD_EFFECTS = {
  package: {
    name: "behaves",
    displayName: "describes",
    version: "describes",
    description: "describes",
    author: "describes",
    homepage: "describes",
    repository: "describes",
    license: "describes",
    keywords: "describes",
    dependencies: "behaves",
  },
  skill: {
    ...INVOCABLE,
    folder: "behaves",
    resources: "behaves",
    globs: "behaves",
    version: "inert",
    license: "inert",
    compatibility: "inert",
    metadata: "inert",
  },
  command: INVOCABLE,
  agent: {
    ...PROSE,
    tools: "restricts",
    deniedTools: "restricts",
    rules: byRules,
    readOnly: "restricts",
    approval: ({ approval }: Agent) => restrictsIf(approval === "deny-unlisted"),
    role: "behaves",
    model: "behaves",
    effort: "behaves",
    temperature: "behaves",
    maxTurns: "behaves",
    timeoutMs: "behaves",
    skills: "behaves",
    background: "behaves",
    hidden: "behaves",
    disabled: "restricts",
    color: "describes",
    remote: "behaves",
  },
  instruction: {
    ...PROSE,
    description: ({ onDemand }: Instruction) => (onDemand ? "behaves" : "describes"),
    globs: "behaves",
    directory: "behaves",
    onDemand: "behaves",
    manualOnly: "restricts",
  },
  hook: {
    ...COMMON,
    event: "behaves",
    canBlock: inGuard,
    tools: inGuard,
    matcher: inGuard,
    condition: inGuard,
    handler: "behaves",
    command: inGuard,
    args: inGuard,
    windowsCommand: inGuard,
    shell: inGuard,
    cwd: inGuard,
    env: inGuard,
    url: "behaves",
    headers: "behaves",
    prompt: "behaves",
    timeoutMs: "behaves",
    background: "behaves",
    once: "behaves",
    failClosed: "restricts",
    statusMessage: "describes",
    description: "describes",
  },
  mcp: {
    ...COMMON,
    transport: "behaves",
    command: "behaves",
    args: "behaves",
    env: "behaves",
    cwd: "behaves",
    url: "behaves",
    headers: "behaves",
    headersCommand: "behaves",
    variables: "describes",
    timeoutMs: "behaves",
    startupTimeoutMs: "behaves",
    includeTools: "restricts",
    excludeTools: "restricts",
    trusted: "behaves",
    disabled: "restricts",
    description: "describes",
  },
  permissions: { ...COMMON, rules: byRules },
} as const satisfies { package: Record<keyof Metadata, FieldEffect> } & {
  [K in Component["kind"]]: Entries<ComponentOf<K>>;
};

type Table = typeof FIELD_EFFECTS;
type EffectsIn<E> = E extends (component: never) => infer Effect ? Effect : E;

/** The fields of a kind that restrict, always or with some values. A table over them must grow with the model. */
export type RestrictingField<K extends Component["kind"]> = K extends unknown
  ? { [F in keyof Table[K]]: "restricts" extends EffectsIn<Table[K][F]> ? F : never }[keyof Table[K]]
  : never;

function entryOf(kind: Component["kind"], field: string) {
  return own(FIELD_EFFECTS[kind] as Readonly<Record<string, Entry<Component>>>, field);
}

/** What a field does in this component. A key that the model does not know is taken to change behaviour. */
export function effectOf(component: Component, field: string): FieldEffect {
  const entry = entryOf(component.kind, field) ?? "behaves";
  if (typeof entry === "function") return entry(component);
  return entry === "inert" ? "describes" : entry;
}

export function fieldRestricts(component: Component, field: string): boolean {
  return effectOf(component, field) === "restricts";
}

/** Whether the field restricts whatever the values are. */
export function alwaysRestricts(kind: Component["kind"], field: string): boolean {
  return entryOf(kind, field) === "restricts";
}

/** Whether no harness reads the field, so that nothing is lost while it stays in the file. */
export function isInert(kind: Component["kind"], field: string): boolean {
  return entryOf(kind, field) === "inert";
}

/** Whether leaving the whole component out lifts a restriction. An agent that is left out takes its tools along. */
export function absenceWeakens(component: Component): boolean {
  return fieldRestricts(component, component.kind === "permissions" ? "rules" : "canBlock");
}
