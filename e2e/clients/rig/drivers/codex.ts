import { CODEX } from "@/test/tools";
import { addLocalMarketplace } from "../client";
import { type Driver, driverOf } from "../driver";

export const codex: Driver = {
  ...driverOf("codex"),
  programs: { codex: CODEX },

  async listSkills(client) {
    const { stdout } = await client.run(["debug", "prompt-input", "go"]);
    return [...stdout.matchAll(/([\w.-]+)\/SKILL\.md/g)].map(([, name = ""]) => name);
  },

  async describeSkills(client) {
    return (await client.run(["debug", "prompt-input", "--disable", "omit_skill_descriptions", "go"])).stdout;
  },

  async installPlugin(client, folder, name) {
    await client.run(["plugin", "add", await addLocalMarketplace(client, folder, name)]);
  },
};
