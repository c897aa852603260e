// The variables by which a user moves a harness's files. A sync with nothing to do loads this, so it imports only types.
import type { System } from "../kit/harness";

export interface HomeVariable {
  readonly name: string;
  readonly targets: readonly string[];
  /** A folder or file, from the home folder. */
  readonly moves: string;
  /** Its path inside the folder that the variable names. By default it is that folder. */
  readonly to?: string;
  /** By default all. */
  readonly systems?: readonly System[];
}

const XDG = "XDG_CONFIG_HOME";

/** The first that is set and covers a path decides. */
export const HOME_VARIABLES: readonly HomeVariable[] = [
  { name: "CLAUDE_CONFIG_DIR", targets: ["claude"], moves: ".claude" },
  { name: "CLAUDE_CONFIG_DIR", targets: ["claude"], moves: ".claude.json", to: ".claude.json" },
  { name: "CODEX_HOME", targets: ["codex"], moves: ".codex" },
  { name: "COPILOT_HOME", targets: ["copilot_cli"], moves: ".copilot" },
  { name: "GEMINI_CLI_HOME", targets: ["gemini"], moves: ".gemini", to: ".gemini" },
  { name: "GROK_HOME", targets: ["grok"], moves: ".grok" },
  { name: "HERMES_HOME", targets: ["hermes"], moves: ".hermes" },
  { name: "CONTINUE_GLOBAL_DIR", targets: ["continue"], moves: ".continue" },
  { name: "GOOSE_PATH_ROOT", targets: ["goose"], moves: ".config/goose", to: "config" },
  { name: "GOOSE_PATH_ROOT", targets: ["goose"], moves: "AppData/Roaming/Block/goose", systems: ["win32"] },
  { name: XDG, targets: ["opencode", "opencode_v2", "kilo", "devin", "goose"], moves: ".config" },
  { name: XDG, targets: ["amp"], moves: ".config/amp", to: "amp" },
  { name: XDG, targets: ["zed", "copilot_vscode"], moves: ".config", systems: ["linux"] },
  {
    name: "APPDATA",
    targets: ["claude_desktop", "copilot_vscode", "devin", "goose", "zed"],
    moves: "AppData/Roaming",
    systems: ["win32"],
  },
];
