import { SOURCE } from "@/lib/api/calls/packages";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { writeZip } from "@/lib/storage/archives/write";
import { chooseForm } from "../packages/bundles/targets";
import { zipOfTree } from "../packages/content/trees";
import { findReadableVersion, findVersion, type VersionRef } from "../packages/find";
import { notFound } from "../platform/authorize";
import type { Context } from "../platform/context";
import { SKILLS_TARGET } from "./catalog/deliverables";
import { gate, requireBundle } from "./gate";
import { loadBundle, zipOfBundle } from "./gate/content";

export async function downloadBundle(ctx: Context, ref: VersionRef, target: string, raw: unknown = {}) {
  const fileName = `${ref.name}-${ref.version}-${target}.zip`;
  if (target === SOURCE) {
    const { version } = await findReadableVersion(ctx.hub.db, ctx.actor, ref);
    return { fileName, digest: version.digest, zip: await zipOfTree(ctx.hub, version.digest) };
  }

  const { pkg, version } = await findVersion(ctx.hub.db, ctx.actor, ref, "version.read");
  const bundle = await requireBundle(ctx.hub, { pkg, version, target }, chooseForm(target, raw));
  return { fileName, digest: bundle.digest, zip: await zipOfBundle(ctx.hub, bundle) };
}

/** One skill in a folder of its name, which is what claude.ai takes. It holds what the skill indexes serve. */
export async function downloadSkill(ctx: Context, ref: VersionRef, skill: string) {
  const { pkg, version } = await findVersion(ctx.hub.db, ctx.actor, ref, "version.read");
  const bundle = await requireBundle(ctx.hub, { pkg, version, target: SKILLS_TARGET }, "plugin");
  if (!bundle.skills.some(({ name }) => name === skill)) throw notFound(ctx.actor);
  const files = (await loadBundle(ctx.hub, bundle)).filter(({ path }) => path.startsWith(`${skill}/`));
  return writeZip(files);
}

/** The skills that `downloadSkill` gives. None where the gate withholds them. */
export async function downloadableSkills(ctx: Context, ref: VersionRef): Promise<string[]> {
  const { pkg, version } = await findVersion(ctx.hub.db, ctx.actor, ref, "version.read");
  if (!isDeliverable(version.state)) return [];
  const [decided] = await gate(ctx.hub, [{ pkg, version, target: SKILLS_TARGET }], { form: "plugin" });
  return decided?.passed?.bundle.skills.map(({ name }) => name) ?? [];
}
