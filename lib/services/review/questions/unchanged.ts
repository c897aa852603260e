// Whether a restriction is the same in two versions. In doubt it is not, and a reviewer is asked again.
import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { analyses } from "@/db/schema/packages";
import type { InventoryItem } from "@/lib/core/analysis/inspection";
import { runsOf } from "@/lib/core/analysis/runs";
import { componentId } from "@/lib/core/delivery/selection";
import { type Component, fieldsOf } from "@/lib/core/model/schema";
import { listTree } from "@/lib/services/packages/content/trees";
import type { Version } from "@/lib/services/packages/find";
import { homeLossesIn, type Loss, lossesIn } from "./losses";

/** Nearly every release changes these, and they are no code. */
const PROSE_OR_MANIFEST = /\.md$|(^|\/)(plugin|marketplace|gemini-extension)\.json$/i;

/** One file holds many hooks or servers. Where none is recognised as this one, all count. */
function itemsOf(component: Component, inFile: readonly InventoryItem[]) {
  if (component.kind !== "hook" && component.kind !== "mcp") return inFile;
  const runs = runsOf(component);
  const own = inFile.filter((item) =>
    runs.some(({ command, when }) => command === item.command && when === item.when),
  );
  return own.length < Math.max(runs.length, 1) ? inFile : own;
}

/** A version's losses, and for each a text that changes with its restriction or with what that runs. */
export async function restrictionsIn(db: Queryable, version: Pick<Version, "id" | "digest">) {
  const [derived] = await db.select().from(analyses).where(eq(analyses.versionId, version.id));
  if (!derived) return undefined;
  const { analysis, model, inspection } = derived;
  const losses = [...lossesIn(analysis.compatibility), ...homeLossesIn(analysis)];
  if (losses.length === 0) return undefined;
  const files = (await listTree(db, version.digest)).map(({ path, mode, sha256 }) => ({
    path,
    mode,
    sha256,
  }));
  const components = new Map(model.components.map((each) => [componentId(each), each]));

  function behaviourOf(items: readonly InventoryItem[]) {
    // What analysis could not follow may load any file.
    const isBlind = items.some(
      ({ blindSpots, scripts }) => blindSpots.length > 0 || scripts.some(({ notAnalysed }) => notAnalysed),
    );
    const unseen = isBlind ? files.filter(({ path }) => !PROSE_OR_MANIFEST.test(path)) : [];
    return [items.map(({ fingerprint }) => fingerprint), unseen];
  }

  function stateOf(id: string, path: string | undefined, field?: string): unknown[] {
    const component = components.get(id);
    const inFile = inspection.items.filter((item) => item.path === path);
    if (!component || component.source.path !== path) {
      const guards = inspection.items.filter(({ canBlock }) => canBlock);
      return [files.find((file) => file.path === path), behaviourOf([...inFile, ...guards])];
    }
    const fields = fieldsOf(component).filter(([name]) => field === undefined || name === field);
    // The model lacks the values of fields with no neutral meaning. The keys of the file's restrictions cover them.
    const hasExtras = field === undefined ? component.extras?.length : fields.length === 0;
    const extras = hasExtras ? inspection.restraints.filter((each) => each.path === path) : [];
    return [component.harness, fields, extras, behaviourOf(itemsOf(component, inFile))];
  }

  const known = new Map<string, string>();
  function signatureOf(loss: Loss): string {
    const subject = `${loss.restriction} ${loss.note.path}`;
    const signature =
      known.get(subject) ?? JSON.stringify(stateOf(loss.note.component ?? "", loss.note.path, loss.field));
    known.set(subject, signature);
    return signature;
  }
  const signatureOfComponent = (id: string) => {
    const component = components.get(id);
    return component && JSON.stringify(stateOf(id, component.source.path));
  };
  return { losses, signatureOf, signatureOfComponent };
}
