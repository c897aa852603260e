import { withQuery } from "@/lib/api/url";
import { sameData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { type ConnectInput, type ConnectSnippet, connectSnippets } from "@/lib/harnesses";
import { CONNECTABLE, type Connectable, rolloutSnippets } from "@/lib/harnesses/serve/connecting";
import { withReporter } from "@/lib/harnesses/serve/reporter";
import { SKILLS_TARGET } from "@/lib/services/distribution/catalog/deliverables";
import type { DeliveredCollection } from "@/lib/services/distribution/collections/describe";
import { labelOf } from "@/lib/services/platform/labels";
import { capitalised } from "../_components/format";
import { collectionPath } from "../_http/paths";

/** One way for a harness to get a collection. */
export interface SetupOption extends Pick<ConnectSnippet, "title" | "steps" | "cautions"> {
  /** `native` is the harness's own mechanism. Only the client does without a pull key. */
  readonly kind: "native" | "client" | "mcp";
  /** How many of the collection's packages do not come this way, and the page that says why. */
  readonly withheld?: { readonly count: number; readonly href: string };
}

export interface HarnessSetup extends Pick<Connectable, "id" | "title" | "triedOn"> {
  /** The team uses it, so the page leads with it. */
  readonly isUsed: boolean;
  readonly options: readonly SetupOption[];
}

interface Addresses {
  readonly hubUrl: string;
  readonly clientUrl: string;
  readonly key: string;
  /** The collection's team counts uses. */
  readonly countUses?: boolean;
}

/** Each snippet installs what its own target is offered, and nothing that is withheld from it. */
function inputFor(collection: DeliveredCollection, target: string, baseUrl: string): ConnectInput {
  return {
    baseUrl,
    marketplace: collection.marketplace,
    plugins: collection.targets.find(({ id }) => id === target)?.plugins ?? [],
    skills: collection.entries.flatMap(({ skills }) => skills.map(({ name }) => name)),
  };
}

/** A package that is kept at an earlier version does come. */
function withheldFrom(collection: DeliveredCollection, target: string): SetupOption["withheld"] {
  const { length } = collection.entries.filter(({ withheld }) =>
    withheld.some((why) => why.target === target && !why.keeps),
  );
  const href = withQuery(`${collectionPath(collection)}/harnesses`, { target });
  return length > 0 ? { count: length, href } : undefined;
}

function byClient(
  collection: DeliveredCollection,
  target: string,
  { hubUrl, clientUrl }: Addresses,
): SetupOption {
  const client = `npx -y ${shellWord(clientUrl)}`;
  const add = `${client} add ${labelOf(collection)} --collection --target ${target}`;
  const text = `${client} login ${shellWord(hubUrl)} &&\n${add}`;
  return {
    kind: "client",
    title: "With the skillcrib client",
    steps: [{ label: "Run this in your project, with Node.js 20.20 or later", language: "sh", text }],
    cautions: [
      "The client comes from this hub, and signs you in through the browser. It needs no pull key, and puts no secret into the project.",
      "It writes each package into the project in the harness's own format, and pins it in a lockfile.",
      'Updates and later additions arrive with the client\'s "update" command, and recalls with "sync".',
    ],
  };
}

function overMcp(collection: DeliveredCollection, baseUrl: string, key: string): SetupOption {
  const withHeader = `${collection.url}/mcp\nAuthorization: Bearer ${key}`;
  return {
    kind: "mcp",
    title: "Skills over MCP",
    steps: [
      {
        label: "Add a remote (streamable HTTP) MCP server at this address",
        language: "text",
        text: `${baseUrl}/mcp`,
      },
      {
        label: "Or, to keep the key out of the address, use this one with a header",
        language: "text",
        text: withHeader,
      },
    ],
    cautions: [
      "Either form holds your pull key. Put it in your own settings, or let the harness read the header from a variable.",
      "It gives skills only, and installs nothing. Updates, recalls and later additions show at the next request.",
      "It was tried with the official MCP client, not in each harness. One that lacks the skills extension gets the tools search_skills and read_skill.",
    ],
    withheld: withheldFrom(collection, SKILLS_TARGET),
  };
}

/** Beneath the harness's name, a snippet's title need not repeat it. */
function shortTitle({ title }: ConnectSnippet, harness: string): string {
  if (title === harness) return "Standard setup";
  return capitalised(title.replace(`${harness}, `, ""));
}

/** Every harness with its ways to get the collection, the best first. */
export function setupOptionsOf(collection: DeliveredCollection, addresses: Addresses): HarnessSetup[] {
  const baseUrl = `${addresses.hubUrl}/k/${addresses.key}`;
  const mcp = overMcp(collection, baseUrl, addresses.key);
  return CONNECTABLE.map(({ id, title, triedOn, takesPlugins, takesProject }) => {
    const withheld = withheldFrom(collection, takesPlugins ? id : SKILLS_TARGET);
    const native = connectSnippets(inputFor(collection, id, baseUrl))
      .filter(({ target }) => target === id)
      .map((snippet) =>
        addresses.countUses ? withReporter(snippet, baseUrl, collection.marketplace) : snippet,
      )
      .map(
        (snippet): SetupOption => ({
          ...snippet,
          title: shortTitle(snippet, title),
          kind: "native",
          withheld,
        }),
      );
    const client = takesProject ? [byClient(collection, id, addresses)] : [];
    return {
      id,
      title,
      triedOn,
      isUsed: collection.harnesses.includes(id),
      options: [...native, ...client, mcp],
    };
  });
}

/** As `setupOptionsOf`, without the steps that need a key. Only those name each package, so no name is worked through. */
export function setupOptionsBeforeKey(
  collection: DeliveredCollection,
  addresses: Omit<Addresses, "key">,
): HarnessSetup[] {
  const entries = collection.entries.flatMap((entry) =>
    entry.withheld.length > 0 ? { ...entry, skills: [] } : [],
  );
  const harnesses = setupOptionsOf(
    { ...collection, entries, targets: [] },
    { ...addresses, key: "YOUR-KEY" },
  );
  return harnesses.map(({ options, ...harness }) => ({
    ...harness,
    options: options.map((setup) => (setup.kind === "client" ? setup : { ...setup, steps: [] })),
  }));
}

/** By harness, the steps that install one plugin. */
export type OwnSteps = Readonly<Record<string, ConnectSnippet["steps"]>>;

/** For the harnesses that install plugins by name. Others take a whole collection or nothing. */
export function stepsForPlugins(input: Omit<ConnectInput, "skills">): OwnSteps {
  const snippets = connectSnippets({ ...input, skills: [] });
  const others = connectSnippets({ ...input, skills: [], plugins: [] });
  const byName = snippets.filter(({ steps }) => !others.some((other) => sameData(other.steps, steps)));
  return Object.fromEntries(byName.toReversed().map(({ target, steps }) => [target, steps]));
}

export function rolloutOf(collection: DeliveredCollection, baseUrl: string): ConnectSnippet[] {
  return CONNECTABLE.flatMap(({ id }) =>
    rolloutSnippets(inputFor(collection, id, baseUrl)).filter(({ target }) => target === id),
  );
}
