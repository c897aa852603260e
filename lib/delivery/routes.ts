import { advertise, uploadPack } from "./git/serve";
import { serveMcp } from "./mcp/serve";
import { pluginIndex, zipMarketplace } from "./plugins/indexes";
import { pluginReceipts } from "./plugins/receipts";
import { bundleZip } from "./plugins/zips";
import type { DeliveryRequest, Reply } from "./request";
import { discoveryFile, skillArchive, skillFile } from "./skills/files";
import { discoveryIndex, legacyDiscoveryIndex, skillIndex } from "./skills/indexes";
import { advertiseReporter, uploadReporter } from "./uses/reporter";
import { reportableSkills, reportTelemetry, reportUse } from "./uses/reports";

export interface DeliveryRoute {
  /** A GET route also answers HEAD. */
  readonly method: "GET" | "POST";
  /** Under `/c/{team}/{collection}/` and `/k/{key}/`. `{file}` may hold slashes. */
  readonly path: string;
  /** For a route that records something. Any other is run again if a change overtakes its answer. */
  readonly writes?: true;
  answer(request: DeliveryRequest): Promise<Reply>;
}

export const DELIVERY_ROUTES: readonly DeliveryRoute[] = [
  { method: "GET", path: "skills/index.json", answer: skillIndex },
  { method: "GET", path: "skills/{skill}/{file}", answer: skillFile },
  { method: "GET", path: "git/{target}.git/info/refs", answer: advertise },
  { method: "POST", path: "git/{target}.git/git-upload-pack", answer: uploadPack },
  { method: "GET", path: "git/{target}/{team}/{name}.git/info/refs", answer: advertise },
  { method: "POST", path: "git/{target}/{team}/{name}.git/git-upload-pack", answer: uploadPack },
  { method: "GET", path: ".well-known/agent-skills/index.json", answer: discoveryIndex },
  { method: "GET", path: ".well-known/agent-skills/{skill}.zip", answer: skillArchive },
  { method: "GET", path: ".well-known/agent-skills/{skill}/{file}", answer: discoveryFile },
  { method: "GET", path: ".well-known/skills/index.json", answer: legacyDiscoveryIndex },
  { method: "GET", path: ".well-known/skills/{skill}/{file}", answer: discoveryFile },
  { method: "GET", path: "plugins/index.json", answer: pluginIndex },
  { method: "GET", path: "marketplace.json", answer: zipMarketplace },
  { method: "GET", path: "bundles/{team}/{name}/{digest}.zip", answer: bundleZip },
  { method: "GET", path: "receipts/{target}/{plugin}.json", answer: pluginReceipts },
  { method: "POST", path: "mcp", answer: serveMcp },
  { method: "POST", path: "uses", writes: true, answer: reportUse },
  { method: "POST", path: "otlp/v1/logs", writes: true, answer: reportTelemetry },
  { method: "POST", path: "otlp/v1/traces", writes: true, answer: reportTelemetry },
  { method: "GET", path: "uses/skills.json", answer: reportableSkills },
  { method: "GET", path: "uses/git/{target}.git/info/refs", answer: advertiseReporter },
  { method: "POST", path: "uses/git/{target}.git/git-upload-pack", answer: uploadReporter },
];

const PATTERNS = DELIVERY_ROUTES.map((route) => {
  const source = route.path
    .replaceAll(".", "\\.")
    .replace("{file}", "(.+)")
    .replace(/\{\w+\}/g, "([^/]+)");
  return { route, pattern: new RegExp(`^${source}$`) };
});

export interface RouteMatch {
  readonly route: DeliveryRoute;
  readonly params: readonly string[];
}

/** The route of a path, whatever the method: no path has two. */
export function matchRoute(path: string): RouteMatch | undefined {
  for (const { route, pattern } of PATTERNS) {
    const match = pattern.exec(path);
    if (match) return { route, params: match.slice(1) };
  }
  return undefined;
}
