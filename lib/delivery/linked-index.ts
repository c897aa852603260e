import { randomUUID } from "node:crypto";
import { type Body, bodyOf, hashOf, JSON_TYPE, type MemoryBody } from "./body";
import { bytesHeldBy, kindIn } from "./cache/memory";
import type { Catalog } from "./catalog";
import type { DeliveryRequest } from "./request";
import { storedPerCatalog } from "./stored-per-catalog";

/** Stands for the collection's address in a link. It is random, so no package's text can hold it. */
export const BASE_URL = randomUUID();

const LINKED = kindIn<MemoryBody>("answers", ({ bytes }) => bytesHeldBy(bytes));

/** An index whose links start with `BASE_URL`. It is built once, and each caller gets it under their own prefix. */
export function linkedIndex(build: (catalog: Catalog) => Promise<object>) {
  const templateOf = storedPerCatalog(
    async (catalog) => {
      const text = JSON.stringify(await build(catalog));
      return { text, hash: hashOf(text) };
    },
    ({ text }) => 2 * text.length,
  );
  return async ({ catalog, baseUrl }: DeliveryRequest): Promise<Body> => {
    const { text, hash } = await templateOf(catalog);
    const base = JSON.stringify(baseUrl()).slice(1, -1);
    return catalog.caches.memory.get(LINKED, `${hash} ${base}`, async () =>
      bodyOf(Buffer.from(text.replaceAll(BASE_URL, () => base)), JSON_TYPE),
    );
  };
}
