import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { removeEarlier, terminalStep } from "@/lib/harnesses/kit/subscribing";
import { collectionAsExtension } from "./collection";
import { geminiDriver } from "./driver";
import { geminiDialect } from "./hook-dialect";
import { geminiLoadCheck } from "./load-check";
import { loose } from "./loose";
import { pluginLayout } from "./plugin";
import { homeLayout, projectLayout } from "./project";
import { useSignal } from "./uses";

function connect({ baseUrl, marketplace }: ConnectInput): ConnectSnippet[] {
  const url = `${baseUrl}/git/gemini.git`;
  const commands = [
    ...removeEarlier(url, `gemini extensions uninstall ${shellWord(marketplace)}`),
    `gemini extensions install ${shellWord(url)} --auto-update`,
  ];
  const steps = [
    {
      ...terminalStep("Gemini CLI", commands),
      label: "Run this in a terminal, agree, then start Gemini CLI",
    },
  ];
  const cautions = [
    "The address holds your pull key, and Gemini CLI stores it beside the extension.",
    "On a machine that is already connected, this moves it to the new key. Gemini CLI has to uninstall the extension for that, which deletes its folder with the settings and any data in it. If you do not agree to the install, it stays uninstalled.",
    `The whole collection is one extension, so later additions come with its updates. To have one now, run "gemini extensions update ${marketplace}".`,
    "An update that changes skills, hooks or servers waits for your consent, even a recall. Without an answer the command reports no error and changes nothing.",
  ];
  return [{ target: "gemini", title: "Gemini CLI", steps, cautions }];
}

const harness: Harness = {
  id: "gemini",
  title: "Gemini CLI",
  loose,
  order: 40,
  leads: true,
  triedOn: "0.72.0",
  facts: [
    tried("Install", "There is no marketplace. A collection installs from git as one extension."),
    tried("Updates", "An update waits for the user's consent. If nobody answers, nothing is updated."),
    read("Updates", "With `--auto-update` an interactive session looks for updates when it starts."),
    read(
      "Skills",
      "The model may use every skill, so a manual-only skill that has no other files is delivered as a command.",
    ),
    read(
      "Commands",
      "A command has `{{args}}` for all its arguments, but no placeholder for one argument or for its extension's folder.",
    ),
    tried(
      "Subfolders",
      "A project's `.gemini/` is read only in the folder where Gemini CLI starts. Its hooks do not hold from a subfolder. An extension's hooks do.",
    ),
    tried("Agents", "A project's agent is not offered until the user has acknowledged it."),
    read("Agents", "An agent with an unknown key or tool is skipped."),
    tried(
      "Hooks",
      "A denial in `hookSpecificOutput` is ignored. If a hook answers `ask`, a non-interactive run hangs.",
    ),
    read("Hooks", "Timeouts are in milliseconds, and plain output goes to the user rather than the model."),
    tried("Permissions", "An extension's policy can deny a command or a path."),
    read("Permissions", "An extension's `allow` rules and a project's policies are not loaded."),
    read("Trust", "`.gemini/` and local MCP servers need a trusted folder."),
  ],
  setup: {
    programs: ["gemini"],
    homeMarkers: [".gemini/settings.json"],
    skills: "link",
    homeVariables: [{ name: "GEMINI_CLI_HOME", moves: ".gemini", to: ".gemini" }],
    gitIgnored: [".gemini/"],
    hiddenInEditor: [".gemini"],
  },
  hookDialect: geminiDialect,
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  driver: geminiDriver,
  loadCheck: geminiLoadCheck,
  connect,
  useSignal,
};

export const gemini: Harness = { ...harness, extension: collectionAsExtension(harness) };
