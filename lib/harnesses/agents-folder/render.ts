import type { Limits } from "@/lib/core/limits";
import { type Bundle, renderBundle } from "../bundle";
import type { AgentsServer } from "./config";
import { serversAsPackage } from "./servers";

/** One server in a target's shape, at the target's usual place. */
export function renderServer(name: string, server: AgentsServer, target: string, limits: Limits): Bundle {
  const files = serversAsPackage({ [name]: server }, limits);
  return renderBundle({ name: "project", files }, target, "project", limits);
}
