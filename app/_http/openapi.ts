import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { version } from "@/package.json";
import { ANSWERS } from "./answers";
import { Problem } from "./answers/shapes";
import type { Contract } from "./contract";

export interface Operation {
  readonly method: string;
  /** As the route's folder spells it, such as `/api/v1/teams/[team]`. */
  readonly pattern: string;
  readonly contract: Contract;
}

/** The first that matches a path groups it. */
const TOPICS: readonly (readonly [string, RegExp])[] = [
  ["Publishing", /\/(uploads|drafts)\b/],
  [
    "Review",
    /\/(reviews?|approve|reject|request-changes|endorse|comments|findings|sarif|viewed|adapters|held-bundles|inbox|inventory|policy|purge)\b/,
  ],
  ["Collections and recall", /\/(collections|keys|tags|recall|revoke|yank|unyank|evidence)\b/],
  ["Packages", /\/(packages|search|targets|follows)\b/],
  ["Git sources, webhooks and usage", /\/(sources|webhooks|usage)\b/],
  ["The client", /\/(installs|logins)\b/],
  ["Teams and accounts", /\/(teams|me|tokens)\b/],
  ["Administration", /./],
];

const PARAMETER = /\[(?:\.\.\.)?(\w+)\]/g;

function contentOf(schema: z.ZodType | "bytes") {
  return schema === "bytes" ? { "application/octet-stream": {} } : { "application/json": { schema } };
}

function answerOf({ method, pattern, contract }: Operation) {
  const call = `${method} ${pattern.slice("/api/v1".length)}`;
  const gives = contract.gives ?? ANSWERS[call];
  if (!gives) throw new Error(`Describe the answer to "${call}" in app/_http/answers.`);
  return contentOf(gives);
}

function describe(operation: Operation): ZodOpenApiOperationObject {
  const { method, pattern, contract } = operation;
  const { summary, query, body, status = 200 } = contract;
  const parameters = [...pattern.matchAll(PARAMETER)].map(([, name]) => [name, z.string()]);
  const words = pattern.slice("/api/v1".length).match(/\w+/g) ?? [];
  return {
    operationId: [method.toLowerCase(), ...words].join("-"),
    summary,
    tags: TOPICS.filter(([, paths]) => paths.test(pattern))
      .slice(0, 1)
      .map(([topic]) => topic),
    requestParams: { path: z.object(Object.fromEntries(parameters)), ...(query && { query }) },
    requestBody: body && { content: contentOf(body) },
    responses: {
      [status]: { description: "Success", content: status === 204 ? undefined : answerOf(operation) },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export function openApiDocument(operations: readonly Operation[]) {
  const paths: ZodOpenApiPathsObject = {};
  for (const operation of operations) {
    const path = operation.pattern.replace(PARAMETER, "{$1}");
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation) };
  }
  return createDocument({
    openapi: "3.1.0",
    info: { title: "Skillcrib", version, license: { name: "Apache-2.0", identifier: "Apache-2.0" } },
    tags: TOPICS.map(([name]) => ({ name })),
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
