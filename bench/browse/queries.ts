import type { HubProcess } from "@/test/hub-process";
import { request } from "../hub";
import type { Dice } from "../skills";
import { timed } from "../timing";

type Word = (roll: Dice) => string;
/** By kind. `name` is one of the hub's packages. */
type Searches = Record<string, (name: string, roll: Dice) => string>;

export function searchesWith(anyWord: Word, commonWord: Word): Searches {
  return {
    "a name": (name) => name,
    "the start of a name": (name) => name.slice(0, 3),
    "a misspelt name": (name) => name.slice(0, 2) + name.slice(3),
    "a word": (_, roll) => anyWord(roll),
    "two words": (_, roll) => `${anyWord(roll)} ${anyWord(roll)}`,
    "a word in nearly every package": (_, roll) => commonWord(roll),
    "no words": () => "",
  };
}

async function search(hub: HubProcess, q: string): Promise<string[]> {
  const answer = await request(`${hub.url}/api/v1/search?${new URLSearchParams({ q })}`, hub.adminToken);
  return ((await answer.json()) as { items: { name: string }[] }).items.map(({ name }) => name);
}

/** Makes one search of each kind. */
export async function timeSearches(hub: HubProcess, searches: Searches, name: string, roll: Dice) {
  const times: { kind: string; seconds: number }[] = [];
  for (const [kind, queryFor] of Object.entries(searches)) {
    const q = queryFor(name, roll);
    const { seconds, result } = await timed(() => search(hub, q));
    if (q === name && result[0] !== name) throw new Error(`A search for ${name} did not list it first.`);
    times.push({ kind, seconds });
  }
  return times;
}
