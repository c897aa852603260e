import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import { z } from "zod";
import { jsonIn } from "@/lib/core/text/json";
import { Turns } from "@/lib/core/turns";
import { SKILLS_TARGET } from "@/lib/services/distribution/catalog/deliverables";
import { MAX_IN_MEMORY, spooled } from "@/lib/services/platform/large-answers";
import { bodyOf, JSON_TYPE } from "../body";
import type { Catalog } from "../catalog";
import { headingOf } from "../plugins/listing";
import type { DeliveryRequest, Reply } from "../request";
import { skillListingOf } from "../skills/listing";
import { CollectionSkills } from "./skill-source";
import { addTools } from "./tools";

/** Of this server's tools and resources, not of the hub. */
const SERVER_VERSION = "1.0.0";
const PROTOCOL_HEADER = /^(accept|content-type|mcp-.+)$/;

function serverFor(catalog: Catalog, source: CollectionSkills): McpServer {
  const { name, description } = headingOf(catalog);
  const onWarning = (warning: object) => catalog.hub.log.warn(warning, "MCP cannot list a skill");
  const server = new McpServer(
    { name, description, version: SERVER_VERSION },
    {
      capabilities: { resources: { listChanged: false }, tools: { listChanged: false } },
      extensions: [new SkillsExtension({ source, onWarning })],
    },
  );
  addTools(server, source);
  return server;
}

/** The SDK gets neither the credentials nor the address, which may hold a key. */
function webRequestOf({ headers, payload }: DeliveryRequest): Request {
  const kept = Object.entries(headers).filter(([name]) => PROTOCOL_HEADER.test(name));
  return new Request("http://localhost/mcp", {
    method: "POST",
    headers: kept.map(([name, value]): [string, string] => [name, String(value)]),
    body: new Uint8Array(payload),
  });
}

async function answer(request: DeliveryRequest, source: CollectionSkills): Promise<Reply> {
  const { catalog } = request;
  const handler = createMcpHandler(() => serverFor(catalog, source), {
    maxSubscriptions: 0,
    keepAliveMs: 0,
  });
  try {
    const response = await handler.fetch(webRequestOf(request));
    const bytes = new Uint8Array(await response.arrayBuffer());
    const type = response.headers.get("content-type") ?? JSON_TYPE;
    const fetched = {
      bundleIds: [...new Set(source.bundleIds)],
      part: source.skillsRead.join(),
      scope: source.wasListed ? SKILLS_TARGET : undefined,
    };
    return response.ok && bytes.length > MAX_IN_MEMORY
      ? { ...fetched, type, stream: await spooled(catalog.hub, bytes) }
      : { ...fetched, status: response.status, body: bodyOf(bytes, type) };
  } finally {
    await handler.close();
  }
}

const ResourceRead = z.object({ params: z.object({ uri: z.string() }) });
/** Apart from the turns in which the file itself is read, for which these wait. */
const LARGE_READS = new Turns(1);

function readsLargeFile({ payload }: DeliveryRequest, source: CollectionSkills): boolean {
  const uri = ResourceRead.safeParse(jsonIn(payload.toString())).data?.params.uri;
  return uri !== undefined && (source.locate(uri).file?.size ?? 0) > MAX_IN_MEMORY;
}

/** Each request stands alone and no stream stays open, so any replica answers and a revoked key stops at once. */
export async function serveMcp(request: DeliveryRequest): Promise<Reply> {
  const { catalog } = request;
  const source = new CollectionSkills(catalog, (await skillListingOf(catalog)).delivered);
  return readsLargeFile(request, source)
    ? LARGE_READS.take(() => answer(request, source))
    : answer(request, source);
}
