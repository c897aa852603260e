import { eq } from "drizzle-orm";
import { analyses } from "@/db/schema/packages";
import { componentId } from "@/lib/core/delivery/selection";
import { TARGETS } from "@/lib/harnesses";
import { measureListing } from "@/lib/harnesses/serve/listing";
import { notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import { findReadableVersion, servedNameOf, type VersionRef } from "./find";

/** One skill, command or agent: what starts it, and how much of each harness's list of skills it takes. */
export async function describeComponent({ hub, actor }: Context, ref: VersionRef, id: string) {
  const { pkg, version } = await findReadableVersion(hub.db, actor, ref);
  const [derived] = await hub.db.select().from(analyses).where(eq(analyses.versionId, version.id));
  const summary = derived?.analysis.components.find((each) => componentId(each) === id);
  const component = derived?.model.components.find((each) => componentId(each) === id);
  if (!summary || !component || !["skill", "command", "agent"].includes(component.kind))
    throw notFound(actor);
  const { name, description = "" } = summary;
  const manualOnly = "manualOnly" in component && component.manualOnly === true;
  const isListed = component.kind !== "agent" && !manualOnly;
  const listings = (isListed ? TARGETS : []).flatMap(({ id: target, title }) => {
    const listing = measureListing(target, [{ plugin: servedNameOf(pkg), name, description }]);
    return listing ? { title, ...listing } : [];
  });
  return {
    ...summary,
    manualOnly,
    argumentHint: "argumentHint" in component ? component.argumentHint : undefined,
    listings,
  };
}
