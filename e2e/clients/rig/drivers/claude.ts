import { CLAUDE_CODE } from "@/test/tools";
import { addLocalMarketplace } from "../client";
import { type Driver, driverOf } from "../driver";

export const claude: Driver = {
  ...driverOf("claude"),
  programs: { claude: CLAUDE_CODE },

  // `plugin list` tells what is installed; only a session tells what is loaded.
  async listSkills(client) {
    const { stdout } = await client.turn();
    const events = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const start: { skills: string[] } = events.find((event) => event.subtype === "init");
    return start.skills.map((name) => name.replace(/^.*:/, ""));
  },

  async installPlugin(client, folder, name) {
    await client.run(["plugin", "install", await addLocalMarketplace(client, folder, name)]);
  },
};
