// Tests that several harnesses use to know their files outside their folders.

import { isRecord } from "@/lib/core/text/data-formats";
import type { LooseFile } from "./harness";

export const hasKey = ({ keys }: LooseFile, ...names: string[]) =>
  names.some((name) => Object.hasOwn(keys, name));

export const isIn = ({ folders }: LooseFile, pattern: RegExp) =>
  folders.some((folder) => pattern.test(folder));

/** The events of a JSON file of hooks, or none. */
export const eventsIn = ({ name, keys }: LooseFile) =>
  name.endsWith(".json") && isRecord(keys.hooks) ? Object.keys(keys.hooks) : [];
