import type { BuiltinTool, HookEvent } from "@/lib/core/model/schema";

/** A path into a JSON object, with dots between the keys, such as `hookSpecificOutput.updatedInput`. */
export type JsonPath = string;

/**
 * How one harness talks to its hooks. The *host* is the harness that runs a hook, the *source* the one it was written for.
 * The adapter embeds both dialects as JSON, to understand the host and to stand in for the source. So wherever there
 * is a list, every entry is understood and the first is the one that is written.
 */
export interface HookDialect {
  readonly title: string;
  readonly events: Readonly<Partial<Record<HookEvent, DialectEvent>>>;
  readonly stdin: Readonly<Partial<Record<StdinField, readonly JsonPath[]>>>;
  readonly tools: readonly DialectTool[];
  /** An MCP tool's name is the prefix, the server, the separator and the tool. */
  readonly mcp?: { readonly prefix: string; readonly separator: string };
  /** What goes before the names of a plugin's servers, and of its agents and skills, with `{plugin}` for its name. */
  readonly pluginPrefixes?: { readonly server?: string; readonly component?: string };
  /** Begins the variables in which a plugin's hooks get the user's settings for it. */
  readonly settingPrefix?: string;
  /** Its own word for a session's first start, where that is not `startup`. */
  readonly startup?: string;
  readonly variables: Variables;
  /** The failing exit codes that deny a tool call. At other events only 2 denies. */
  readonly denyingExits: "2" | "above-1" | "all";
  /** Where a hook puts a message for the user. */
  readonly notice?: JsonPath;
  /** A plugin's hooks start in the plugin's folder, not in the project. */
  readonly startsInPlugin?: true;
  /**
   * On Windows it runs hooks in PowerShell 5.1, which has neither `||` nor the environment as `${NAME}`. It has
   * `failClosed` in place of the one, and starts a project's hooks in the project.
   */
  readonly usesPowerShell?: true;
  /** The harness has no command hooks, so the adapter is a plugin that it loads. */
  readonly inProcess?: true;
}

export type StdinField =
  | "event"
  | "session"
  | "transcript"
  | "cwd"
  | "project"
  | "toolName"
  | "toolInput"
  | "toolResult"
  | "error"
  | "prompt"
  | "lastMessage"
  | "message"
  /** Why the event happened. At events without a tool, this is what a matcher tests. */
  | "trigger"
  /** A stop hook has already sent the model back to work. */
  | "continued";

/** The names of the environment variables that a hook gets. */
export interface Variables {
  readonly root?: readonly string[];
  readonly data?: readonly string[];
  readonly project?: readonly string[];
  /** Others by which a script could tell that it runs here. They are hidden from a foreign hook. */
  readonly marks?: readonly string[];
}

export interface DialectEvent {
  /** The name in a hooks file. */
  readonly name: string;
  /** The name on stdin, where it differs. */
  readonly stdinName?: string;
  /** Fields that lie elsewhere at this event. */
  readonly stdin?: HookDialect["stdin"];
  readonly answers?: Answers;
  /** Values that an answer must have unless it denies. They grant nothing. */
  readonly noObjection?: Readonly<Record<JsonPath, string | boolean>>;
  /** Output that is not JSON reaches the model. */
  readonly plainTextIsContext?: true;
}

/** What a hook can say at an event. An answer that is absent here has no effect in that harness. */
export interface Answers {
  /** At `stop` events this means "keep working". The text is the reason. */
  readonly deny?: readonly AnswerShape[];
  readonly ask?: readonly AnswerShape[];
  /** Skips the user's confirmation. A word that only means "no objection" does not belong here. */
  readonly approve?: readonly AnswerShape[];
  /** Ends the whole turn. */
  readonly halt?: readonly AnswerShape[];
  /** Carries new input for the tool. */
  readonly rewrite?: readonly AnswerShape[];
  /** Carries text for the model. */
  readonly context?: readonly AnswerShape[];
}

export interface AnswerShape {
  /** Values by which the answer is known. Without them, it is known by carrying something. */
  readonly when?: Readonly<Record<JsonPath, string | boolean>>;
  /** Where its reason, text or input goes. */
  readonly carries?: JsonPath;
  /** Values that the harness demands beside it. */
  readonly with?: Readonly<Record<JsonPath, string | boolean>>;
}

export type ToolField =
  | "command"
  | "path"
  | "content"
  | "oldText"
  | "newText"
  | "pattern"
  | "url"
  | "query"
  | "prompt"
  | "name"
  | "patch";

export interface DialectTool {
  /** `patch` writes and edits any number of files with one `*** Begin Patch` text. */
  readonly kind: BuiltinTool | "patch";
  readonly name: string;
  /** The keys of its input. Any other key is passed on as it is. */
  readonly fields: Readonly<Partial<Record<ToolField, string>>>;
}
