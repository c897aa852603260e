import type { PackageIntent } from "./packages/intent";
import { HubSource } from "./packages/source";
import type { ProjectIntent } from "./project/intent";
import { ProjectSource } from "./project/source";
import type { SyncSource } from "./source";

/** Every source, in order. A sync always takes them all, since it removes whatever none of them wants. */
export function allSources(intent?: PackageIntent, projectIntent?: ProjectIntent): SyncSource[] {
  return [new HubSource(intent, projectIntent), new ProjectSource(projectIntent)];
}
