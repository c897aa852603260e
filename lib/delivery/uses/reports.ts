import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { isRecord } from "@/lib/core/text/data-formats";
import { findTarget } from "@/lib/harnesses";
import { HARNESSES } from "@/lib/harnesses/registry";
import { SKILLS_TARGET, skillsAmong } from "@/lib/services/distribution/catalog/deliverables";
import type { SkillUse } from "@/lib/services/distribution/pulls/tally";
import { countAgainst } from "@/lib/services/identity/credentials/rate-limits";
import { teamAt } from "@/lib/services/identity/find-team";
import { parseInput } from "@/lib/services/platform/input";
import { bodyOf, JSON_TYPE, jsonBody } from "../body";
import { deliverablesOf, perCatalog } from "../catalog";
import type { DeliveryRequest, Reply } from "../request";
import { reportsInOtlp } from "./otlp";

const MAX_REPORT_BYTES = 1024;
const MAX_USES_IN_BATCH = 1000;
const NAME_BYTES = 200;
const EMPTY = bodyOf(Buffer.from("{}"), JSON_TYPE);

const Report = z.object({ harness: z.string().max(64), skill: z.string().max(300) });

type Skill = Omit<SkillUse, "harness">;

/** The collection's skills under each name that a harness may know them by. None while its team counts no uses. */
const skillsByName = perCatalog(
  "catalogs",
  async (catalog): Promise<ReadonlyMap<string, Skill>> => {
    const { hub, collection } = catalog;
    const skills = new Map<string, Skill>();
    if (!(await teamAt(hub.db, collection.team))?.countUses) return skills;
    const { deliverables: indexed } = await deliverablesOf(catalog, SKILLS_TARGET);
    for (const { name, ownName, deliverable } of await skillsAmong(hub, collection, indexed))
      skills.set(name, { packageId: deliverable.pkg.id, skill: ownName });
    const delivered = [...indexed];
    for (const { id } of HARNESSES.filter(({ useSignal }) => useSignal?.namesWithheldSkills))
      delivered.push(...(await deliverablesOf(catalog, id)).deliverables);
    for (const { pkg, name: plugin, bundle } of delivered)
      for (const { name } of bundle.skills) {
        const skill = { packageId: pkg.id, skill: name };
        skills.set(`${plugin}:${name}`, skill);
        if (!skills.has(name)) skills.set(name, skill);
      }
    return skills;
  },
  (skills) => skills.size * NAME_BYTES,
);

const namesBody = perCatalog(
  "answers",
  async (catalog) => jsonBody({ skills: [...(await skillsByName(catalog)).keys()] }),
  ({ gzipped }) => gzipped.length,
);

export async function reportableSkills({ catalog }: DeliveryRequest): Promise<Reply> {
  return { body: await namesBody(catalog), isAboutUses: true };
}

/** The parser's own error would quote the text. */
async function admit({ catalog: { hub, collection }, actor, payload }: DeliveryRequest) {
  await countAgainst(hub, "reportsPerMinute", actor?.credential.id ?? collection.id);
  try {
    const data: unknown = JSON.parse(new TextDecoder().decode(payload));
    if (isRecord(data)) return data;
  } catch {}
  throw new AppError(
    "invalid",
    "invalid_json",
    "The body is not a JSON object. For OTLP, choose the protocol http/json.",
  );
}

/** A skill that the collection does not serve is ignored, and the answer does not tell. */
async function counting(
  { catalog }: DeliveryRequest,
  reports: readonly z.output<typeof Report>[],
  status: number,
): Promise<Reply> {
  const skills = reports.length > 0 ? await skillsByName(catalog) : undefined;
  const uses = reports.slice(0, MAX_USES_IN_BATCH).flatMap(({ harness, skill }) => {
    const known = skills?.get(skill);
    return known ? { ...known, harness: findTarget(harness)?.id ?? "other" } : [];
  });
  return { body: EMPTY, status, uses, isAboutUses: true };
}

export async function reportUse(request: DeliveryRequest): Promise<Reply> {
  if (request.payload.length > MAX_REPORT_BYTES)
    throw new AppError("too_large", "request_too_large", "A report of a use holds at most 1 KiB.");
  return counting(request, [parseInput(Report, await admit(request))], 202);
}

export async function reportTelemetry(request: DeliveryRequest): Promise<Reply> {
  return counting(request, reportsInOtlp(await admit(request)), 200);
}
