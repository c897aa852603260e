import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { onBand } from "@/lib/git/packets";
import { findTip } from "@/lib/services/platform/git/remote";
import { packIn } from "@/lib/services/platform/git/responses";
import { fuzz, isStorable, outcomeOf } from "@/test/fuzz/check";
import { byteSplices, chunkSizes, inChunks, splicedBytes, textOf } from "@/test/fuzz/mutations";
import { readPayload } from "../payload";
import { advertisementOf, negotiationFor, parseUploadRequest, refusalOf } from "./protocol";

const id = fc.stringMatching(/^[0-9a-f]{40}$/);
const packet = (text) => (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;

const fetches = fc.record({
  wants: fc.array(id, { minLength: 1, maxLength: 3 }),
  haves: fc.array(id, { maxLength: 3 }),
  shallows: fc.array(id, { maxLength: 2 }),
  capabilities: fc.subarray(["multi_ack_detailed", "side-band-64k", "side-band", "agent=git/2.47.3"]),
  depth: fc.option(fc.integer({ min: 1 })),
  done: fc.boolean(),
  // Git ends its lines with a newline, and must be understood without one.
  end: fc.constantFrom("\n", ""),
});

function bodyOf({ wants, haves, shallows, capabilities, depth, done, end }) {
  const lines = (all) => all.map((line) => packet(line + end)).join("");
  const asked = [
    ...wants.map((one, index) => ["want", one, ...(index === 0 ? capabilities : [])].join(" ")),
    ...shallows.map((one) => `shallow ${one}`),
    ...(depth ? [`deepen ${depth}`] : []),
  ];
  return Buffer.from(
    `${lines(asked)}0000${lines(haves.map((one) => `have ${one}`))}${done ? lines(["done"]) : "0000"}`,
  );
}

const LINE_TOKENS = [
  "want ",
  "have ",
  "deepen ",
  "shallow ",
  "done",
  "a".repeat(40),
  "1",
  " ",
  "\n",
  "\0",
  "ERR ",
];
const packets = (tokens) =>
  fc
    .array(fc.oneof(textOf(tokens, 4).map(packet), fc.constantFrom("0000", "0001", "0002", "0004", "ffff")))
    .map((all) => Buffer.from(all.join("")));

describe("a request to the hub", () => {
  fuzz("is understood as git means it", 200, fetches, (fetch) => {
    expect(parseUploadRequest(bodyOf(fetch))).toEqual({
      wants: fetch.wants,
      sideBand: fetch.capabilities.includes("side-band-64k"),
      deepens: fetch.depth !== null,
      negotiates: fetch.haves.length > 0,
      done: fetch.done,
    });
  });

  const odd = fc.oneof(
    fc.tuple(fetches, byteSplices).map(([fetch, splices]) => splicedBytes(bodyOf(fetch), splices)),
    packets(LINE_TOKENS),
  );

  fuzz("is refused, or gets a pack only for what it wants", 1000, odd, async (body) => {
    const { result, refusal } = await outcomeOf(() => parseUploadRequest(body));
    if (refusal) return expect(refusal.code).toBe("malformed_git_request");
    for (const wanted of result.wants) expect(body.includes(`want ${wanted}`)).toBe(true);
    if (result.done) expect(result.wants).not.toEqual([]);
    expect(negotiationFor(result).toString()).toMatch(/^(0000)?(0008NAK\n)?$/);
  });

  const gzipped = fc.tuple(fetches, fc.option(byteSplices), chunkSizes);

  fuzz("in gzip is read as it was sent, or refused", 300, gzipped, async ([fetch, splices, sizes]) => {
    const bytes = splicedBytes(gzipSync(bodyOf(fetch)), splices ?? []);
    const request = Object.assign(Readable.from(inChunks(bytes, sizes)), {
      headers: { "content-encoding": "gzip" },
    });
    const { result, refusal } = await outcomeOf(() => readPayload(request));
    if (refusal && splices) expect(refusal.code).toBe("malformed_body");
    else expect(result).toEqual(bodyOf(fetch));
  });
});

describe("the answer of a git source", () => {
  const serving = (answer, sizes) => ({
    advertisement: async () => inChunks(answer, sizes),
    post: async () => inChunks(answer, sizes),
  });

  fuzz("names the commit that a hub advertised", 100, fc.tuple(id, chunkSizes), async ([head, sizes]) => {
    expect((await findTip(serving(advertisementOf(head), sizes), "")).commit).toBe(head);
  });

  const lengths = fc.constantFrom(0, 1, 65_514, 65_515, 65_516, 140_000);

  fuzz(
    "gives the pack that a hub sent, wherever the chunks end",
    20,
    fc.tuple(lengths, chunkSizes),
    async ([length, sizes]) => {
      const pack = Buffer.alloc(length, "0123456");
      const answer = Buffer.concat([
        Buffer.from(packet("NAK\n")),
        ...onBand("data", pack),
        Buffer.from("0000"),
      ]);
      const received = await buffer(packIn(inChunks(answer, [...sizes, 5000])));
      expect(received.equals(pack)).toBe(true);
    },
  );

  const valid = fc.constantFrom(advertisementOf("a".repeat(40)), refusalOf("No such repository"));
  const odd = fc.oneof(
    fc.tuple(valid, byteSplices).map(([answer, splices]) => splicedBytes(answer, splices)),
    packets([
      ...LINE_TOKENS,
      " HEAD",
      " refs/heads/main",
      "^{}",
      " peeled:",
      "version 2",
      "side-band",
      "\x01",
      "\x03",
    ]),
  );

  fuzz("is refused in words, or names a commit", 1000, fc.tuple(odd, chunkSizes), async ([answer, sizes]) => {
    const { result, refusal } = await outcomeOf(async () => {
      const tip = await findTip(serving(answer, sizes), "");
      await buffer(tip.pack());
      return tip.commit;
    });
    if (refusal) expect(isStorable(refusal.message), refusal.message).toBe(true);
    else expect(result).toMatch(/^[0-9a-f]{40}$/);
  });
});
