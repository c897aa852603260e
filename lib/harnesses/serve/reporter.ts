// The reporter: a hook that tells a collection which of its skills was used.

import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { stringifyData } from "@/lib/core/text/data-formats";
import { sha256Hex } from "@/lib/core/text/hash";
import type { ConnectSnippet } from "../kit/harness";
import { findHarness, HARNESSES } from "../registry";
import { pluginToolsFor } from "./serving";

const SCRIPT = "report.mjs";
export const REPORTER = {
  name: "use-counts",
  description: "Tells the hub the name of each skill of the collection that is used, and nothing else.",
};

export const REPORTING_HARNESSES = HARNESSES.filter(({ useSignal }) => useSignal).map(({ id, title }) => ({
  id,
  title,
}));

/** It asks for the collection's names first, so that the name of no other skill leaves the machine. */
const reportFunction = (baseUrl: string, harness: string) => `const HUB = ${JSON.stringify(baseUrl)};

async function report(candidates) {
  try {
    const signal = AbortSignal.timeout(10_000);
    const { skills } = await (await fetch(\`\${HUB}/uses/skills.json\`, { signal })).json();
    for (const skill of new Set(candidates.filter((name) => skills.includes(name)))) {
      const body = JSON.stringify({ harness: ${JSON.stringify(harness)}, skill });
      await fetch(\`\${HUB}/uses\`, { method: "POST", headers: { "content-type": "application/json" }, body, signal });
    }
  } catch {}
}
`;

const AS_HOOK = String.raw`
function namesIn({ command_name, prompt, tool_input, toolArgs }) {
  if (command_name) return [command_name];
  if (prompt) return [...prompt.matchAll(/(?:^|\s)\$([\w:-]+)/g)].map((match) => match[1]);
  const input = tool_input ?? (typeof toolArgs === "string" ? JSON.parse(toolArgs) : toolArgs);
  if (!input.command) return [input.skill ?? input.name];
  // A plugin's files lie in <plugin>/<version>/skills/<skill>/.
  const reads = String(input.command).matchAll(/(?:\/cache\/[^/]+\/([\w.-]+)\/[^/]+\/skills\/)?([\w.-]+)\/SKILL\.md/g);
  return [...reads].map(([, plugin, skill]) => (plugin ? plugin + ":" + skill : skill));
}

// The hook ends at once. A process of its own does the sending, so that no turn waits for the hub.
try {
  if (process.argv[2]) await report(JSON.parse(process.argv[2]));
  else {
    const names = namesIn(JSON.parse(await text(process.stdin)));
    const options = { detached: true, stdio: "ignore", windowsHide: true };
    if (names.length > 0) spawn(process.execPath, [process.argv[1], JSON.stringify(names)], options).on("error", () => {}).unref();
  }
} catch {}
`;

const IMPORTS =
  'import { spawn } from "node:child_process";\nimport { text } from "node:stream/consumers";\n\n';

/** The reporter as a plugin of this name, for a harness that has hooks in plugins. */
export function reporterPlugin(
  target: string,
  name: string,
  baseUrl: string,
): { version: string; files: TreeFile[] } | undefined {
  const hooks = findHarness(target)?.useSignal?.hooks?.(SCRIPT);
  const tools = pluginToolsFor(target);
  if (!hooks || !tools) return undefined;
  const script = IMPORTS + reportFunction(baseUrl, target) + AS_HOOK;
  const config = stringifyData(hooks.data, "json");
  // Harnesses update a plugin only when its version changes, as it must with a new key.
  const manifests = tools.emptiedPlugin({
    ...REPORTER,
    name,
    version: `1.0.0-r${sha256Hex(script + config).slice(0, 8)}`,
  });
  return {
    version: tools.servedVersion(manifests),
    files: [...manifests, makeFile(hooks.path, config), makeFile(SCRIPT, script)],
  };
}

/** The reporter comes from a marketplace of its own, since it holds the key and a collection's repository must not. */
export const reporterMarketplace = (marketplace: string) => `${marketplace}--uses`;

/** The steps that install the reporter in a harness. None for one that has no signal. */
export function reporterSteps(
  target: string,
  baseUrl: string,
  collectionName: string,
): ConnectSnippet["steps"] {
  const { useSignal, connect } = findHarness(target) ?? {};
  const marketplace = reporterMarketplace(collectionName);
  const file = useSignal?.file?.(marketplace, reportFunction(baseUrl, target));
  if (file) return [{ label: "To count uses, save this", language: "js", text: file.text, file: file.path }];
  const [snippet] =
    (useSignal && connect?.({ baseUrl: `${baseUrl}/uses`, marketplace, plugins: [REPORTER.name] })) || [];
  return (snippet?.steps ?? []).map((step) => ({ ...step, label: "To count uses, run this too" }));
}

const WHAT_IS_SENT =
  "The team counts uses. The last step, which you may skip, installs a hook that sends the harness's name and the name of each skill of this collection that is used. It sends no prompt, path or argument, and the hub keeps a count for each skill and day, not for each person.";

/** The snippet with the reporter as its last step, where the harness has one. */
export function withReporter(
  snippet: ConnectSnippet,
  baseUrl: string,
  collectionName: string,
): ConnectSnippet {
  const steps = reporterSteps(snippet.target, baseUrl, collectionName);
  if (steps.length === 0) return snippet;
  return { ...snippet, steps: [...snippet.steps, ...steps], cautions: [...snippet.cautions, WHAT_IS_SENT] };
}
