import { cp, readFile } from "node:fs/promises";
import path from "node:path";
import { OPENCODE, RIPGREP } from "@/test/tools";
import type { Client } from "../client";
import { type Driver, driverOf } from "../driver";

/** Through a file: OpenCode may exit before a long listing has drained into a pipe. */
async function listing(client: Client): Promise<string> {
  await client.paste("opencode debug skill > ../skills.json");
  return readFile(path.join(client.sandbox.root, "skills.json"), "utf8");
}

export const opencode: Driver = {
  ...driverOf("opencode"),
  // Without rg on PATH, the skill tool tries to download it.
  programs: { opencode: OPENCODE, rg: RIPGREP },

  async listSkills(client) {
    return JSON.parse(await listing(client)).map((skill: { name: string }) => skill.name);
  },

  describeSkills: listing,

  // OpenCode has no installer for folders. It loads skills/ and plugins/ from the project's .opencode.
  async installPlugin(client, folder) {
    await cp(folder, path.join(client.sandbox.project, ".opencode"), { recursive: true });
  },
};
