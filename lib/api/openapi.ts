import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { comparePaths } from "@/lib/core/files/tree";
import { version } from "@/package.json";
import { type Contract, successStatus } from "./contract";
import { CONTRACTS, TOPICS } from "./index";
import { Problem } from "./records";
import { PARAMETER, splitEndpoint } from "./url";

function contentOf(schema: z.ZodType | "bytes") {
  return schema === "bytes" ? { "application/octet-stream": {} } : { "application/json": { schema } };
}

function describe(contract: Contract, topic: string): ZodOpenApiOperationObject {
  const { endpoint, summary, query, body, response } = contract;
  const parameters = [...endpoint.matchAll(PARAMETER)].map(([, , name]) => [name, z.string()]);
  const [method = "", ...words] = endpoint.match(/\w+/g) ?? [];
  return {
    operationId: [method.toLowerCase(), ...words].join("-"),
    summary,
    tags: [topic],
    requestParams: { path: z.object(Object.fromEntries(parameters)), ...(query && { query }) },
    requestBody: body && { content: contentOf(body) },
    responses: {
      [successStatus(contract)]: { description: "Success", content: response && contentOf(response) },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

/** Where Next looks for a call's handler. */
export function routeFileOf({ endpoint }: Contract): string {
  return `app${splitEndpoint(endpoint).path.replace(PARAMETER, "[$1$2]")}/route.ts`;
}

export function openApiDocument() {
  const paths: ZodOpenApiPathsObject = {};
  const sorted = CONTRACTS.toSorted((a, b) => comparePaths(routeFileOf(a.contract), routeFileOf(b.contract)));
  for (const { contract, topic } of sorted) {
    const { method, path } = splitEndpoint(contract.endpoint);
    const key = path.replace(PARAMETER, "{$2}");
    paths[key] = { ...paths[key], [method.toLowerCase()]: describe(contract, topic) };
  }
  return createDocument({
    openapi: "3.1.0",
    info: { title: "Skillcrib", version, license: { name: "Apache-2.0", identifier: "Apache-2.0" } },
    tags: Object.keys(TOPICS).map((name) => ({ name })),
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Problem: {
          description: "A refusal or a fault",
          content: { "application/problem+json": { schema: Problem } },
        },
      },
    },
  });
}
