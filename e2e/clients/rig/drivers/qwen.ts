import { NODE_22, QWEN_CODE, RIPGREP } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const qwen: Driver = {
  ...driverOf("qwen"),
  programs: { qwen: QWEN_CODE, node: NODE_22, rg: RIPGREP },

  async installPlugin(client, folder) {
    await client.run(["extensions", "install", folder, "--consent"]);
  },
};
