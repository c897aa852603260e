import { AMP } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const amp: Driver = {
  ...driverOf("amp"),
  programs: { amp: AMP },

  describeSkills: async (client) => (await client.run(["skill", "list"])).stdout,
};
