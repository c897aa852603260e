import type { Limits } from "@/lib/core/limits";
import type { AgentsServer } from "../agents-folder/config";
import { serversAsPackage } from "../agents-folder/servers";
import { type Bundle, renderBundle } from "../export/bundle";

/** One server in a target's format, as an edit of the target's usual file. */
export function renderServer(name: string, server: AgentsServer, target: string, limits: Limits): Bundle {
  const files = serversAsPackage({ [name]: server }, limits);
  return renderBundle({ name: "project", files }, target, "project", limits);
}
