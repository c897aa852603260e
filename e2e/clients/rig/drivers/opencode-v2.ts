import { OPENCODE_2, RIPGREP } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const opencodeV2: Driver = {
  ...driverOf("opencode_v2", "opencode"),
  programs: { opencode: OPENCODE_2, rg: RIPGREP },
};
