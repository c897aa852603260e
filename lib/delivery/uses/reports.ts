import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { isRecord } from "@/lib/core/text/data-formats";
import { findTarget } from "@/lib/harnesses";
import { countAgainst } from "@/lib/services/identity/credentials/rate-limits";
import { parseInput } from "@/lib/services/platform/input";
import { bodyOf, JSON_TYPE, jsonBody } from "../body";
import type { DeliveryRequest, Reply } from "../request";
import { storedPerCatalog } from "../stored-per-catalog";
import { reportsInOtlp } from "./otlp";
import { REPORTABLE_SKILLS } from "./skill-names";

const MAX_REPORT_BYTES = 1024;
const MAX_USES_IN_BATCH = 1000;
const EMPTY = bodyOf(Buffer.from("{}"), JSON_TYPE);

const Report = z.object({ harness: z.string().max(64), skill: z.string().max(300) });

const namesBody = storedPerCatalog(
  async (catalog) => jsonBody({ skills: [...(await REPORTABLE_SKILLS.all(catalog)).keys()].sort() }),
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
  const counted = reports.slice(0, MAX_USES_IN_BATCH);
  const skills = await REPORTABLE_SKILLS.find(
    catalog,
    counted.map(({ skill }) => skill),
  );
  const uses = counted.flatMap(({ harness, skill }) => {
    const known = skills.get(skill);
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
