import { DROID, RIPGREP } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const droid: Driver = {
  ...driverOf("droid"),
  programs: { droid: DROID, rg: RIPGREP },
};
