import type { Limits } from "@/lib/core/limits";
import type { AgentsServer } from "../agents-folder/config";
import { serversAsPackage } from "../agents-folder/servers";
import { type Bundle, renderBundle } from "../export/bundle";

/** One server in a target's shape, at the target's usual place. */
export function renderServer(name: string, server: AgentsServer, target: string, limits: Limits): Bundle {
  const files = serversAsPackage({ [name]: server }, limits);
  return renderBundle({ name: "project", files }, target, "project", limits);
}
