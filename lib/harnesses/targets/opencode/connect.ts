import { type DataRecord, stringifyData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import type { ConnectInput, ConnectSnippet } from "@/lib/harnesses/kit/harness";

export interface SkillsSubscriber {
  readonly target: string;
  readonly title: string;
  /** The user's own config file. */
  readonly file: string;
  /** The config that subscribes to a skill index. */
  config(url: string): DataRecord;
  readonly cautions: readonly string[];
}

function sharedCautions({ target, title, cautions }: SkillsSubscriber): string[] {
  return [
    ...cautions,
    `${title} gets skills and nothing else from this address, and checks for new versions at every start. For commands, agents, hooks and servers, run "skillcrib add TEAM/NAME --target ${target}".`,
    "Scripts arrive without their executable bit, so a skill should run them through an interpreter.",
  ];
}

/** For one person: the key is in their own config, outside every repository. */
export function inUserConfig(client: SkillsSubscriber, { baseUrl }: ConnectInput): ConnectSnippet {
  const { target, title, file } = client;
  const text = stringifyData(client.config(`${baseUrl}/skills/`), "json");
  return {
    target,
    title,
    steps: [{ label: `Add this to your ${title} config, then start ${title}`, language: "json", file, text }],
    cautions: [
      "The address holds your pull key. Keep it out of files that you commit.",
      "On a machine that is already connected, put this address in place of the old one. Nothing else changes.",
      ...sharedCautions(client),
    ],
  };
}

/** For a repository: the committed file names a variable, and each person sets it with their own key. */
export function inProjectConfig(
  client: SkillsSubscriber,
  { baseUrl, marketplace }: ConnectInput,
): ConnectSnippet[] {
  // The variable holds the key alone. If it were the whole address, OpenCode would stop wherever it is unset.
  const [, hub, key] = /^(.*)\/k\/([^/]+)$/.exec(baseUrl) ?? [];
  if (key === undefined) return [];
  const variable = `SKILLCRIB_${marketplace.toUpperCase().replace(/\W/g, "_")}_KEY`;
  const snippet = {
    target: client.target,
    title: `${client.title}, for a whole repository`,
    steps: [
      {
        label: "Add this to the repository's config. It holds no key, so it can be committed",
        language: "json",
        file: "opencode.json",
        text: stringifyData(client.config(`${hub}/k/{env:${variable}}/skills/`), "json"),
      },
      {
        label: "Each person adds this to their shell's profile, with their own key",
        language: "sh",
        text: `export ${variable}=${shellWord(key)}`,
      },
    ],
    cautions: [`Anyone who has not set ${variable} gets none of these skills.`, ...sharedCautions(client)],
  };
  return [snippet];
}
