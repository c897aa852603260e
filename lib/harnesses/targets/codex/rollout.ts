import { stringifyData } from "@/lib/core/text/data-formats";
import type { ConnectInput, ConnectSnippet } from "@/lib/harnesses/kit/harness";

export function codexRollout({ baseUrl, marketplace, plugins }: ConnectInput): ConnectSnippet {
  const config = {
    marketplaces: { [marketplace]: { source_type: "git", source: `${baseUrl}/git/codex.git` } },
    plugins: Object.fromEntries(plugins.map((plugin) => [`${plugin}@${marketplace}`, { enabled: true }])),
  };
  const step = {
    label: "Merge this into the machine's config",
    language: "toml",
    file: "/etc/codex/config.toml",
    text: stringifyData(config, "toml"),
  };
  const cautions = [
    "These keys were tried in a user's config. The machine's file, on Linux and macOS, was not tried. A user's config overrides it.",
    "Codex fetches the plugins, their updates and recalls when a session starts, and uses them from the next.",
    "A package that is added to the collection later needs a [plugins] table of its own.",
    "Hooks, guards among them, are skipped until each user trusts them under /hooks.",
  ];
  return { target: "codex", title: "Codex", steps: [step], cautions };
}
