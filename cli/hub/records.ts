// The hub's records as the client reads them. They are loose, so that `--json` passes on what a newer hub adds.
import { z } from "zod";
import { refOf } from "../manifest/names";

const words = z.array(z.string());

export const Finding = z.looseObject({
  code: z.string(),
  severity: z.enum(["error", "warning", "info"]),
  path: z.string(),
  line: z.number(),
  message: z.string(),
  fix: z.string(),
});

export const InventoryItem = z.looseObject({
  key: z.string(),
  fingerprint: z.string(),
  kind: z.string(),
  path: z.string(),
  line: z.number().optional(),
  command: z.string(),
  when: z.string(),
  canBlock: z.boolean(),
  canRewrite: z.boolean(),
  scripts: z.array(z.looseObject({ path: z.string(), from: z.string() })),
  reach: z.looseObject({ programs: words, hosts: words, variables: words, paths: words, unpinned: words }),
  blindSpots: z.array(z.looseObject({ path: z.string(), line: z.number().optional(), why: z.string() })),
});

const Note = z.looseObject({
  id: z.string(),
  at: z.string(),
  outcome: z.enum(["adapted", "advisory", "dropped", "unknown"]),
  weakens: z.boolean(),
  why: z.string(),
  path: z.string().optional(),
  line: z.number().optional(),
  fix: z.string().optional(),
});

export const VersionRecord = z.looseObject({
  version: z.string(),
  digest: z.string(),
  state: z.string(),
  stateReason: z.string().nullish(),
  components: z.array(z.looseObject({ kind: z.string(), name: z.string() })).default([]),
  inventory: z.array(InventoryItem).default([]),
  compatibility: z
    .array(
      z.looseObject({
        target: z.string(),
        form: z.enum(["plugin", "project"]),
        verdict: z.enum(["native", "adapted", "partial", "unsupported"]),
        notes: z.array(Note),
        unaccepted: words,
      }),
    )
    .default([]),
});

export const PackageRecord = z.looseObject({
  description: z.string(),
  deprecation: z.string().nullish(),
  latest: z.string().nullable(),
  versions: z.array(z.looseObject({ version: z.string(), state: z.string() })),
});

export function packagePath(id: string, version?: string): string {
  const { team, name } = refOf(id);
  return `packages/${team}/${name}${version ? `/versions/${encodeURIComponent(version)}` : ""}`;
}
