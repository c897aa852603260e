import { mapValues } from "@/lib/core/lists";
import { type DataRecord, formatOf, stringifyData } from "@/lib/core/text/data-formats";

/** A string as `input` is a free-form tool call, which only OpenAI's Responses API has. */
export interface ToolCall {
  readonly name: string;
  readonly input: DataRecord | string;
}

/** How to start one unattended turn, and how the model calls the program's tools. Files are full paths. */
export interface Agent {
  /** These let the model use the tools below without a question, and leave hooks and denials in force. */
  turnArguments(prompt: string): string[];
  shell(command: string): ToolCall;
  write(file: string, content: string): ToolCall;
  read(file: string): ToolCall;
  /** Replaces the one line of a file that was just read. Without it, hooks on edits are not fired. */
  edit?(file: string, line: string, newText: string): ToolCall;
}

/** How to run a harness's real program with no account, for `skillcrib verify` and for the tests. */
export interface Driver {
  /**
   * Turns telemetry and updates off, and points the program at the scripted model.
   * `home` holds settings files for a new home folder, each written in the format of its extension.
   */
  setUp(modelUrl: string): {
    readonly env: Readonly<Record<string, string>>;
    readonly home?: Readonly<Record<string, DataRecord>>;
  };
  /** Absent for a program that runs no turn without an account. */
  readonly agent?: Agent;
}

/** The text of each settings file of `setUp`, by its path. */
export function settingsFiles(home: Readonly<Record<string, DataRecord>> = {}): Record<string, string> {
  return mapValues(home, (data, path) => stringifyData(data, formatOf(path)));
}
