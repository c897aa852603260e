import { z } from "zod";

/** Tools that most harnesses have. Others are `mcp:<server>/<tool>` or `native:<name as written>`. */
export const TOOLS = [
  "shell",
  "read",
  "write",
  "edit",
  "grep",
  "glob",
  "fetch",
  "web-search",
  "agent",
  "skill",
] as const;
export type BuiltinTool = (typeof TOOLS)[number];

export const HOOK_EVENTS = [
  "session-start",
  "session-end",
  "prompt",
  "before-tool",
  "after-tool",
  "tool-failed",
  "permission",
  "stop",
  "subagent-start",
  "subagent-stop",
  "before-compact",
  "after-compact",
  "notification",
] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

const BLOCKING_EVENTS: readonly string[] = [
  "prompt",
  "before-tool",
  "permission",
  "stop",
  "subagent-stop",
] satisfies HookEvent[];

export function blocksAt(event: Hook["event"]): boolean {
  return BLOCKING_EVENTS.includes(event);
}

const text = z.string().optional();
const list = z.array(z.string()).optional();
const map = z.record(z.string(), z.string()).optional();
const count = z.number().positive().optional();
/** A flag is true or absent, so that a field which is present always says something. */
const flag = z.literal(true).optional();
const line = z.int().positive();

const Tool = z
  .string()
  .regex(new RegExp(`^(\\*|${TOOLS.join("|")}|mcp:[^/]+/[\\s\\S]+|native:[\\s\\S]+)$`))
  .meta({ id: "Tool", description: "A common tool, `*`, `mcp:<server>/<tool or *>` or `native:<name>`." });

const ToolUse = z.strictObject({
  tool: Tool,
  pattern: text.describe("A command with `*` wildcards, a path glob (`./` is the project), or a domain."),
});
const toolUses = z.array(ToolUse).optional();

const Rule = ToolUse.extend({ effect: z.enum(["allow", "ask", "deny"]) });
const Rules = z.array(Rule).meta({ id: "Rules", description: "The first rule that matches decides." });

const SourceLocation = z.strictObject({ path: z.string(), line }).meta({ id: "Source" });

const Extra = z
  .strictObject({ key: z.string(), line, restricts: flag })
  .meta({ id: "Extra", description: "A field with no neutral meaning. Its value stays in the source file." });

const common = {
  name: z.string().min(1),
  harness: z.string().describe("The format in which this was written."),
  source: SourceLocation,
  extras: z.array(Extra).optional(),
};

const prose = {
  ...common,
  description: text,
  body: z.string().describe("Markdown, with neutral placeholders such as `{{@arguments}}`."),
  bodyLine: line.optional(),
  references: list.describe("Files of the package that the body names by a relative path."),
};

const invocable = {
  ...prose,
  whenToUse: text,
  argumentHint: text,
  argumentNames: list,
  allowedTools: toolUses.describe("Run without asking while it is active. A grant, not a limit."),
  deniedTools: toolUses,
  manualOnly: flag.describe("Only the user may start it."),
  modelOnly: flag.describe("It is not offered as a slash command."),
  model: text,
  effort: text,
  isolated: flag.describe("It runs in a subagent."),
  agent: text,
};

const Skill = z.strictObject({
  kind: z.literal("skill"),
  ...invocable,
  folder: text.describe("Holds its resources. Empty for the package root; absent for a lone file."),
  resources: list.describe("Relative to `folder`."),
  globs: list,
  version: text,
  license: text,
  compatibility: text,
  metadata: map,
});

const Command = z.strictObject({ kind: z.literal("command"), ...invocable });

const Agent = z.strictObject({
  kind: z.literal("agent"),
  ...prose,
  tools: toolUses.describe("The only tools that it has. Absent means all."),
  deniedTools: toolUses,
  rules: Rules.optional(),
  readOnly: flag,
  approval: z.enum(["accept-edits", "automatic", "never-ask", "deny-unlisted"]).optional(),
  role: z.enum(["primary", "any"]).optional().describe("Absent means a subagent."),
  model: text,
  effort: text,
  temperature: z.number().optional(),
  maxTurns: count,
  timeoutMs: count,
  skills: list,
  background: flag,
  hidden: flag,
  disabled: flag,
  color: text,
  remote: text.describe("The URL or JSON of the agent card of an agent that runs elsewhere."),
});

const Instruction = z.strictObject({
  kind: z.literal("instruction"),
  ...prose,
  globs: list.describe("It applies only to matching files."),
  directory: text.describe("It applies only beneath this folder of the project."),
  onDemand: flag.describe("The model loads it when the description fits."),
  manualOnly: flag,
});

const Hook = z.strictObject({
  kind: z.literal("hook"),
  ...common,
  event: z.union([z.enum(HOOK_EVENTS), z.templateLiteral(["native:", z.string()])]),
  canBlock: flag,
  tools: z.array(Tool).optional(),
  matcher: text.describe("A filter in the source's own terms, where it is not a list of tools."),
  condition: ToolUse.optional(),
  handler: z.enum(["command", "http", "prompt", "agent", "mcp-tool"]),
  command: text,
  args: list.describe("With these, `command` is a program and no shell is used."),
  windowsCommand: text,
  shell: z.enum(["bash", "powershell"]).optional(),
  cwd: text,
  env: map,
  url: text,
  headers: map,
  prompt: text,
  timeoutMs: count,
  background: flag,
  once: flag,
  failClosed: flag,
  statusMessage: text,
  description: text,
});

const McpServer = z.strictObject({
  kind: z.literal("mcp"),
  ...common,
  transport: z.enum(["stdio", "http", "sse", "ws"]),
  command: text,
  args: list,
  env: map,
  cwd: text,
  url: text,
  headers: map,
  headersCommand: text,
  variables: list.describe("The names of the environment variables that it needs."),
  timeoutMs: count,
  startupTimeoutMs: count,
  includeTools: list,
  excludeTools: list,
  trusted: flag.describe("Its tools run without asking."),
  disabled: flag,
  description: text,
});

const Permissions = z.strictObject({ kind: z.literal("permissions"), ...common, rules: Rules });

export const ComponentSchema = z.discriminatedUnion("kind", [
  Skill,
  Command,
  Agent,
  Instruction,
  Hook,
  McpServer,
  Permissions,
]);

const NativeItem = z
  .strictObject({
    kind: z.string(),
    name: z.string(),
    harness: z.string(),
    source: SourceLocation,
    restricts: flag,
  })
  .describe("Something that only one harness understands, such as a language server.");

const Dependency = z.strictObject({
  name: z.string().regex(/^\P{C}{1,100}$/u),
  marketplace: text,
  range: z
    .string()
    .regex(/^[\w\s.*^~<>=|+-]{1,100}$/)
    .optional()
    .describe("A SemVer range."),
  source: SourceLocation,
});

const Metadata = z.strictObject({
  name: z.string(),
  displayName: text,
  version: text,
  description: text,
  author: z.strictObject({ name: text, email: text, url: text }).optional(),
  homepage: text,
  repository: text,
  license: text,
  keywords: list,
  dependencies: z.array(Dependency).max(200).optional().describe("The packages that it is delivered with."),
});

export const ModelSchema = z
  .strictObject({
    schemaVersion: z.literal(1),
    metadata: Metadata,
    sourceHarness: z.string(),
    components: z.array(ComponentSchema),
    native: z.array(NativeItem),
  })
  .meta({ title: "Skillcrib package model" });

export type Model = z.infer<typeof ModelSchema>;
export type Metadata = z.infer<typeof Metadata>;
export type Dependency = z.infer<typeof Dependency>;
export type Component = z.infer<typeof ComponentSchema>;
export type ComponentOf<K extends Component["kind"]> = Extract<Component, { kind: K }>;
export type Skill = ComponentOf<"skill">;
export type Command = ComponentOf<"command">;
export type Agent = ComponentOf<"agent">;
export type Instruction = ComponentOf<"instruction">;
export type Hook = ComponentOf<"hook">;
export type McpServer = ComponentOf<"mcp">;
export type Permissions = ComponentOf<"permissions">;
/** The components that have a Markdown body. */
export type Prose = Skill | Command | Agent | Instruction;
export type NativeItem = z.infer<typeof NativeItem>;
export type SourceLocation = z.infer<typeof SourceLocation>;
export type Extra = z.infer<typeof Extra>;
export type ToolUse = z.infer<typeof ToolUse>;
export type Rule = z.infer<typeof Rule>;

/** Fields that identify a component or derive from the rest. No target has to carry them. */
const BOOKKEEPING = new Set([
  ...Object.keys(common),
  ...["kind", "bodyLine", "references", "folder", "resources", "canBlock", "variables"],
]);

/** The fields of a component that say something, with their values. */
export function fieldsOf(component: Component): [field: string, value: unknown][] {
  return Object.entries(component).filter(([field, value]) => value !== undefined && !BOOKKEEPING.has(field));
}
