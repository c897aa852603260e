import { GROK_BUILD } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const grok: Driver = {
  ...driverOf("grok"),
  programs: { grok: GROK_BUILD },

  async installPlugin(client, folder) {
    await client.run(["plugin", "install", folder, "--trust"]);
  },
};
