// What a company's harnesses and people do to a hub in a busy second.
import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/core/errors";
import type { HubProcess } from "@/test/hub-process";
import { ask, onBeat } from "../beat";
import { approve } from "../corpus";
import { ADVERTISEMENT } from "../delivery/collection";
import { post, type Receipt, TEAM } from "../hub";
import type { Dice } from "../skills";
import { type Catalog, GZIP, INDEX, type Subscriber } from "./company";
import type { Issuer } from "./issuer";

export const FILES_A_START = 5;
const PEOPLE = 20;

export interface Company {
  readonly hub: HubProcess;
  readonly issuer: Issuer;
  readonly catalogs: ReadonlyMap<string, Catalog>;
  /** Each second takes one. */
  readonly pending: Receipt["packages"][number][];
  readonly roll: Dice;
}

export interface Load {
  readonly seconds: number;
  readonly starts: number;
  readonly reports: number;
}

export interface Tally {
  /** Of each request that a harness made at its start. */
  readonly times: { readonly collection: string; readonly seconds: number }[];
  readonly errors: string[];
  reports: number;
}

function anyOf<T>(list: readonly T[], roll: Dice): T {
  const chosen = list[roll(list.length)];
  if (chosen === undefined) throw new Error("There is nothing to choose from.");
  return chosen;
}

function anyHarness({ hub, catalogs, roll }: Company, subscribers: readonly Subscriber[]) {
  const { key, collection } = anyOf(subscribers, roll);
  const catalog = catalogs.get(collection);
  if (!catalog) throw new Error(`${collection} was never read.`);
  return { base: `${hub.url}/k/${key}`, collection, ...catalog };
}

/** Two in three read the index and some files, and the third reads git's refs. Each has a connection of its own. */
async function start(company: Company, subscribers: readonly Subscriber[], number: number, tally: Tally) {
  const { base, collection, index, refs, skills } = anyHarness(company, subscribers);
  const agent = new Agent({ keepAlive: true });
  const get = async (path: string, expected?: Buffer) => {
    const began = performance.now();
    const body = await ask(`${base}/${path}`, { agent, headers: GZIP }).finally(() =>
      tally.times.push({ collection, seconds: (performance.now() - began) / 1000 }),
    );
    if (expected && !body.equals(expected))
      throw new Error("A catalog changed, though none of its packages did");
  };
  try {
    if (number % 3 === 0) return await get(ADVERTISEMENT, refs);
    await get(INDEX, index);
    for (let file = 0; file < FILES_A_START; file++) {
      const { name, files } = anyOf(skills, company.roll);
      await get(encodeURI(`skills/${name}/${anyOf(files, company.roll)}`));
    }
  } finally {
    agent.destroy();
  }
}

/** As the reporter does it: the list of names, and then one of them, on a new connection. */
async function report(company: Company, subscribers: readonly Subscriber[], tally: Tally) {
  const { base, skills } = anyHarness(company, subscribers);
  const agent = new Agent({ keepAlive: true });
  try {
    await ask(`${base}/uses/skills.json`, { agent, headers: GZIP });
    const body = JSON.stringify({ harness: "claude", skill: anyOf(skills, company.roll).name });
    await ask(`${base}/uses`, { agent, body });
    tally.reports++;
  } finally {
    agent.destroy();
  }
}

export async function runTraffic(
  company: Company,
  subscribers: readonly Subscriber[],
  load: Load,
): Promise<Tally> {
  const { hub, issuer, pending, roll } = company;
  const tally: Tally = { times: [], errors: [], reports: 0 };
  const over = sleep(load.seconds * 1000);
  const keep = (what: string, perSecond: number, task: (number: number) => Promise<unknown>) =>
    onBeat(perSecond, over, (number) =>
      task(number).catch((error) => tally.errors.push(`${what}: ${messageOf(error)}`)),
    );
  await Promise.all([
    keep("A start", load.starts, (number) => start(company, subscribers, number, tally)),
    keep("A report", load.reports, () => report(company, subscribers, tally)),
    keep("An approval", 1, async () => approve(hub, anyOf(pending.splice(0, 1), roll))),
    keep("A new key", 1, () =>
      post(hub, `collections/${TEAM}/${anyOf(subscribers, roll).collection}/keys`, {}),
    ),
    keep("A sign-on", 1, () => issuer.signOn(hub, `person-${roll(PEOPLE)}`)),
  ]);
  return tally;
}
