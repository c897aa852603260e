import { CONTINUE } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const continueCli: Driver = {
  ...driverOf("continue"),
  programs: { cn: CONTINUE },
};
