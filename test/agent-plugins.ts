import { Ajv2020 } from "ajv/dist/2020";
import { expect } from "vitest";
import { parse } from "yaml";
import type { TreeFile } from "@/lib/core/files/tree";
import mcpSchema from "./schemas/agent-plugins-1.0.0/mcp.schema.json";
import pluginSchema from "./schemas/agent-plugins-1.0.0/plugin.schema.json";

const ajv = new Ajv2020({ strict: false });
const validators = { "plugin.json": ajv.compile(pluginSchema), "mcp.json": ajv.compile(mcpSchema) };
const SKILL_KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

const textOf = (file: TreeFile) => Buffer.from(file.bytes).toString();

/** Reads a `SKILL.md` as a strict client would, and checks what every client needs. */
export function expectLoadableSkill(file: TreeFile) {
  const [, frontmatter = ""] = /^---\n([\s\S]*?\n)---[ \t]*(\n|$)/.exec(textOf(file)) ?? [];
  const keys = parse(frontmatter);
  expect(keys?.name, file.path).toBe(file.path.split("/").at(-2));
  expect(keys.name).toMatch(/^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/);
  expect(keys.description, file.path).toMatch(/^[\s\S]{1,1024}$/);
  return keys;
}

function expectConformingSkill(file: TreeFile) {
  const keys = expectLoadableSkill(file);
  expect(SKILL_KEYS, file.path).toEqual(expect.arrayContaining(Object.keys(keys)));
  const { metadata = {}, ...texts } = keys;
  for (const value of Object.values({ ...texts, ...metadata })) expect(value, file.path).toBeTypeOf("string");
  expect(keys.compatibility?.length ?? 0).toBeLessThanOrEqual(500);
}

/** Checks a bundle against the official schemas, and the rules of the specification that they leave out. */
export function expectAgentPlugin(files: readonly TreeFile[]) {
  expect(files.map((file) => file.path)).toContain("plugin.json");
  for (const file of files) {
    if (/^skills\/[^/]+\/SKILL\.md$/.test(file.path)) expectConformingSkill(file);
    if (file.path !== "plugin.json" && file.path !== "mcp.json") continue;
    const data = JSON.parse(textOf(file));
    const validate = validators[file.path];
    expect(validate(data), ajv.errorsText(validate.errors)).toBe(true);
    for (const server of Object.values<Record<string, string>>(data.mcpServers ?? {})) {
      const { args, env, cwd, ...literal } = server;
      expect(JSON.stringify(literal)).not.toContain("${");
      expect(JSON.stringify([args, env, cwd])).not.toMatch(/\$\{(?!PLUGIN_(ROOT|DATA)\})/);
      if (server.type === "stdio") expect(server.command).toMatch(/^(\.\/(?!.*\.\.).+|[^\s/]+)$/);
      else
        expect(server.url).toMatch(
          /^(https:\/\/[^@/#]+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?)(\/[^#]*)?$/,
        );
    }
  }
}
