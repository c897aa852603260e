import { setupOptionsOf } from "@/app/connect/setup-options";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { createKey } from "@/lib/services/distribution/keys/create";
import { type Client, writeFiles } from "./rig";
import type { RunOptions } from "./rig/sandbox";

export const portOf = (origin: string) => Number(new URL(origin).port);

/** The first way that the Connect page offers this person for a harness, with a new pull key in it. */
export async function connectPage(person, collection, hubUrl: string, target: string) {
  const { id: keyId, key } = await person.does(createKey, collection, {});
  const described = await person.does(describeCollection, collection);
  const harnesses = setupOptionsOf(described, { hubUrl, clientUrl: hubUrl, key });
  return { ...harnesses.find(({ id }) => id === target).options[0], keyId };
}

export async function follow(client: Client, { steps }, options: RunOptions = {}) {
  for (const { file, text } of steps) {
    if (file) await writeFiles(client.sandbox.home, { [file.replace("~/", "")]: text });
    else await client.paste(text, options);
  }
}
