import { NODE_22, PI } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const pi: Driver = {
  ...driverOf("pi"),
  programs: { pi: PI, node: NODE_22 },
};
