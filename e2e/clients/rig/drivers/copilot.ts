import { COPILOT_CLI } from "@/test/tools";
import { addLocalMarketplace } from "../client";
import { type Driver, driverOf } from "../driver";

export const copilot: Driver = {
  ...driverOf("copilot_cli"),
  programs: { copilot: COPILOT_CLI },

  async listSkills(client) {
    const { stdout } = await client.run(["skill", "list", "--json"]);
    return JSON.parse(stdout).map((skill: { name: string }) => skill.name);
  },

  describeSkills: async (client) => (await client.run(["skill", "list", "--json"])).stdout,

  async installPlugin(client, folder, name) {
    await client.run(["plugin", "install", await addLocalMarketplace(client, folder, name)]);
  },
};
