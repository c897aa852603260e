import fc from "fast-check";
import { blocksAt, type Component, HOOK_EVENTS, TOOLS } from "@/lib/core/model/schema";
import { treeOf } from "./packages";

const pick = fc.constantFrom;
const flag = fc.constant(true);
const some = <T>(...items: T[]) => fc.subarray(items, { minLength: 1 });
/** Words that trip careless YAML, TOML and JSON writers. */
const words = pick(
  "Review code",
  "Do it: fast",
  'Say "no" # twice',
  "yes",
  "1.10",
  "[a] | [b]",
  "naïve ✓ \\n",
);
const tool = pick<string>(...TOOLS, "mcp:tracker/search");
const toolUse = fc.oneof(
  fc.record({ tool }),
  pick(
    { tool: "shell", pattern: "git push *" },
    { tool: "read", pattern: "./secrets/**" },
    { tool: "fetch", pattern: "example.com" },
  ),
);
const unique = <T>(item: fc.Arbitrary<T>) =>
  fc.uniqueArray(item, { minLength: 1, maxLength: 3, selector: (value) => JSON.stringify(value) });
const rules = fc
  .uniqueArray(fc.tuple(toolUse, pick("allow", "ask", "deny")), {
    minLength: 1,
    maxLength: 4,
    selector: ([use]) => JSON.stringify(use),
  })
  .map((pairs) => pairs.map(([use, effect]) => ({ ...use, effect })));
const globs = some("src/**/*.{ts,tsx}", "*.md");
const timeoutMs = pick(1500, 30_000, 120_000);
const plainBody = pick("Follow the steps.\n", '# Title\n\n```sh\necho "a: b"\n```\n');
const body = fc.oneof(
  plainBody,
  pick(
    "Use {{@arguments}}.\n",
    "First {{@argument:1}}, then {{@argument:2}} too.\n",
    "Now {{@shell}}git status{{@end}}\n",
  ),
);

/** A record in which the `required` keys are always present and any other may be. */
function shape(
  required: Record<string, fc.Arbitrary<unknown>>,
  optional: Record<string, fc.Arbitrary<unknown>> = {},
) {
  return fc.record(
    { ...required, ...optional },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );
}

const invocable = {
  description: words,
  whenToUse: words,
  argumentHint: words,
  argumentNames: some("file", "branch"),
  allowedTools: unique(toolUse),
  deniedTools: unique(toolUse),
  manualOnly: flag,
  modelOnly: flag,
  model: pick("sonnet", "vendor/model-1"),
  effort: pick("high"),
  isolated: flag,
  agent: pick("explorer"),
};

const hookOptions = {
  timeoutMs,
  windowsCommand: pick("node guard.js"),
  shell: pick("bash"),
  cwd: pick("scripts"),
  env: pick({ MODE: "strict" }),
  once: flag,
  failClosed: flag,
  statusMessage: words,
  description: words,
};
const script = pick('sh "{{@root}}/scripts/run.sh"', "echo done");
const serverOptions = {
  timeoutMs,
  startupTimeoutMs: timeoutMs,
  includeTools: some("search", "list"),
  excludeTools: some("delete"),
  trusted: flag,
  disabled: flag,
  description: words,
};

const SHAPES = {
  skill: shape(
    { body },
    {
      ...invocable,
      globs,
      version: pick("1.10"),
      license: pick("MIT"),
      compatibility: words,
      metadata: pick({ owner: "platform" }),
    },
  ),
  command: shape({ body }, invocable),
  agent: shape(
    { body: plainBody },
    {
      description: words,
      tools: unique(toolUse),
      deniedTools: unique(toolUse),
      rules,
      readOnly: flag,
      approval: pick("accept-edits", "never-ask", "deny-unlisted"),
      role: pick("primary", "any"),
      model: invocable.model,
      effort: invocable.effort,
      temperature: pick(0.2),
      maxTurns: pick(5),
      timeoutMs,
      skills: some("notes"),
      background: flag,
      hidden: flag,
      color: pick("blue", "#336699"),
    },
  ),
  instruction: fc.oneof(
    ...[
      {},
      { globs },
      { directory: pick("web") },
      { onDemand: flag, description: words },
      { manualOnly: flag },
    ].map((scope) => shape({ body: plainBody, ...scope }, { description: words })),
  ),
  hook: fc.oneof(
    shape(
      { event: pick(...HOOK_EVENTS), handler: pick("command"), command: script },
      { ...hookOptions, background: flag },
    ),
    shape(
      {
        event: pick("before-tool", "after-tool"),
        handler: pick("command"),
        command: script,
        tools: unique(tool),
      },
      { ...hookOptions, condition: pick({ tool: "shell", pattern: "git *" }) },
    ),
    shape({
      event: pick("before-tool"),
      handler: pick("command"),
      command: pick("node"),
      args: pick(["{{@root}}/scripts/run.sh", "a b"]),
    }),
    shape({
      event: pick("session-start"),
      handler: pick("command"),
      command: script,
      matcher: pick("startup"),
    }),
    shape({ event: pick("stop"), handler: pick("prompt"), prompt: words }),
    shape(
      { event: pick("prompt"), handler: pick("http"), url: pick("https://example.com/hook") },
      { headers: pick({ Team: "web" }) },
    ),
  ),
  mcp: fc.oneof(
    shape(
      { transport: pick("stdio"), command: pick("node") },
      {
        args: some("{{@root}}/scripts/run.sh", "--quiet"),
        env: pick({ MODE: "quiet" }, { API_TOKEN: "{{@env:API_TOKEN}}" }),
        cwd: pick("{{@root}}/scripts", "/srv"),
        ...serverOptions,
      },
    ),
    shape(
      { transport: pick("http", "sse", "ws"), url: pick("https://example.com/mcp") },
      {
        headers: pick({ Team: "web" }, { Authorization: "Bearer {{@env:TOKEN}}" }),
        headersCommand: pick("get-headers"),
        ...serverOptions,
      },
    ),
  ),
  permissions: shape({ rules }),
};

export const KINDS = Object.keys(SHAPES) as Component["kind"][];

/** Components of a kind, named `sample`, that use every field of the model between them. Always the same ones. */
export function sampleComponents(kind: Component["kind"], harness: string, count: number): Component[] {
  return fc.sample(SHAPES[kind], { seed: 1, numRuns: count }).map((fields) => {
    const component = {
      kind,
      name: "sample",
      harness,
      source: { path: "harness.json", line: 1 },
      ...fields,
    } as Component;
    const blocks = component.kind === "hook" && blocksAt(component.event) && !component.background;
    return blocks ? { ...component, canBlock: true } : component;
  });
}

/** A package in the `json` format that holds one component and a script. */
export function packageOf(component: Component) {
  const model = { schemaVersion: 1, metadata: { name: "demo" }, components: [component] };
  return { name: "demo", files: treeOf({ "harness.json": model, "scripts/run.sh": "#!/bin/sh\n" }) };
}
