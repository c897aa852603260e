import { stringifyData } from "@/lib/core/text/data-formats";
import type { ConnectInput, ConnectSnippet } from "@/lib/harnesses/kit/harness";

function subscription({ baseUrl, marketplace, plugins }: ConnectInput): string {
  const source = { source: "git", url: `${baseUrl}/git/claude.git` };
  const settings = {
    extraKnownMarketplaces: { [marketplace]: { source, autoUpdate: true } },
    enabledPlugins: Object.fromEntries(plugins.map((plugin) => [`${plugin}@${marketplace}`, true])),
  };
  return stringifyData(settings, "json");
}

const UPDATES =
  "An interactive session fetches updates and recalls by itself, and the next session uses them. A run with -p fetches none, and installs plugins only with CLAUDE_CODE_SYNC_PLUGIN_INSTALL=1.";
const ADDITIONS =
  "A package that is added to the collection later needs a line of its own under enabledPlugins.";

/** The commands cannot turn updates on. Only a setting can. */
export function withAutomaticUpdates(input: ConnectInput): ConnectSnippet {
  const step = {
    label: "Merge this into your settings, then start Claude Code",
    language: "json",
    file: "~/.claude/settings.json",
    text: subscription(input),
  };
  const cautions = [
    "The address holds your pull key. Keep it out of a project's settings, which are committed.",
    "On a machine that is already connected, put this address in place of the old one. The next session moves to it, and plugins keep their data.",
    UPDATES,
    ADDITIONS,
  ];
  return { target: "claude", title: "Claude Code, with automatic updates", steps: [step], cautions };
}

export function claudeRollout(input: ConnectInput): ConnectSnippet {
  const step = {
    label: "Merge this into the managed settings",
    language: "json",
    file: "/etc/claude-code/managed-settings.json",
    text: subscription(input),
  };
  const cautions = [
    "On macOS the file is in /Library/Application Support/ClaudeCode/, on Windows in C:\\Program Files\\ClaudeCode\\.",
    "These keys were tried in a user's settings. The managed file follows Claude Code's documentation, and was not tried.",
    UPDATES,
    ADDITIONS,
    "To forbid other marketplaces, also list this source under strictKnownMarketplaces. While you rotate the pull key, list both addresses.",
  ];
  return { target: "claude", title: "Claude Code", steps: [step], cautions };
}
