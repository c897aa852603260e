import { GEMINI_CLI, NODE_22, RIPGREP } from "@/test/tools";
import type { Client } from "../client";
import { type Driver, driverOf } from "../driver";

async function listing(client: Client): Promise<string> {
  const { stdout, stderr } = await client.run(["skills", "list"]);
  return `${stdout}\n${stderr}`;
}

export const gemini: Driver = {
  ...driverOf("gemini"),
  programs: { gemini: GEMINI_CLI, node: NODE_22, rg: RIPGREP },

  async listSkills(client) {
    return [...(await listing(client)).matchAll(/^(\S+) \[Enabled\]/gm)].map(([, name = ""]) => name);
  },

  describeSkills: listing,

  async installPlugin(client, folder) {
    await client.run(["extensions", "install", folder, "--consent"]);
  },
};
