import type { Inspection } from "@/lib/core/analysis/inspection";
import type { Analysis } from "@/lib/core/analysis/report";
import type { TreeFile } from "@/lib/core/files/tree";
import { showPlaceholders } from "@/lib/core/model/placeholders";
import type { Model } from "@/lib/core/model/schema";
import { licensesOf } from "@/lib/core/publishing/licenses";
import { inspectPackage, maskValue } from "@/lib/inspection";

/** All that the hub derives from a tree and stores. Secrets in it are masked. */
export interface Derived {
  readonly model: Model;
  readonly analysis: Analysis;
  readonly inspection: Inspection;
  readonly licenses: string[];
}

export async function derive(files: readonly TreeFile[], model: Model, read: Analysis): Promise<Derived> {
  const inspection = await inspectPackage({ files, model, runs: read.runs });
  const analysis = { ...read, findings: [...read.findings, ...inspection.findings] };
  const masked = maskValue({ model, analysis }, files, inspection.secrets);
  return { ...masked, inspection, licenses: licensesOf(masked.model, files) };
}

/** No host list covers this, so a server cannot slip past one by taking its address from the environment. */
const UNKNOWN_HOST = "(a host set by a variable)";

function hostOf(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname : "";
  return /^[a-z0-9._-]+$/.test(host) ? host : UNKNOWN_HOST;
}

/** The hosts of remote MCP servers, and those that local ones contact or mention. */
export function mcpHostsOf({ model, inspection }: Derived): string[] {
  const remote = model.components.flatMap((each) =>
    each.kind === "mcp" && each.url ? [hostOf(showPlaceholders(each.url))] : [],
  );
  const reached = inspection.items.flatMap((item) =>
    item.kind === "mcp" ? [...item.reach.hosts, ...(item.mentionedHosts ?? [])] : [],
  );
  return [...new Set([...remote, ...reached.map((host) => hostOf(`https://${host}`))])].sort();
}
