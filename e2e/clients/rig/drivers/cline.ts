import { CLINE } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const cline: Driver = {
  ...driverOf("cline"),
  programs: { cline: CLINE },
};
