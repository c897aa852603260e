import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { among } from "@/db/among";
import { bundles } from "@/db/schema/packages";
import type { Note } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import type { InstallForm } from "@/lib/core/install/protocol";
import { installTargets } from "@/lib/harnesses/install/installing";
import type { Ensured } from "@/lib/services/packages/bundles/ensure";
import { ensureAllBundles } from "@/lib/services/packages/bundles/ensure";
import type { Bundle } from "@/lib/services/packages/bundles/render";
import { requireTarget } from "@/lib/services/packages/bundles/targets";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput, Slug } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { findCollection } from "../find-collection";
import type { Resolved } from "../gate/versions";
import { resolveCollection, resolveEntries } from "../gate/versions";
import { batchOf, FormInput, PackageInput, SelectorText } from "./input";
import { packagesSeen } from "./lookup";

/** With no targets, only versions are chosen, and nothing is rendered. */
const targets = z.array(z.string()).max(100).default([]);

export const ResolveInput = z.object({
  form: FormInput,
  packages: batchOf(PackageInput.extend({ version: SelectorText, targets })),
  collections: z
    .array(z.object({ team: Slug, name: Slug, targets }))
    .max(100)
    .default([]),
});

const NOT_FOUND = { code: "not_found", message: "It does not exist, or you do not have access to it." };

interface Wish {
  readonly entry: Resolved | undefined;
  readonly targets: readonly string[];
}

function checkTargets(wanted: ReadonlySet<string>, form: InstallForm): void {
  for (const target of wanted) {
    const { title } = requireTarget(target, "invalid");
    if (!installTargets(form).includes(target)) {
      throw new AppError(
        "invalid",
        "unsupported_form",
        `Nothing can be installed into a ${form} folder for ${title}.`,
      );
    }
  }
}

type Outline = Pick<Bundle, "digest" | "verdict">;

/** The current bundles that lose nothing, which is nearly all. Whole rows take several times as long to read. */
async function losslessBundles(
  { db }: Hub,
  wanted: ReadonlyMap<string, ReadonlySet<string>>,
  form: InstallForm,
) {
  const { versionId, target, digest, verdict } = bundles;
  const targets = new Set([...wanted.values()].flatMap((each) => [...each]));
  const rows = await db
    .select({ versionId, target, digest, verdict })
    .from(bundles)
    .where(
      and(
        among(versionId, wanted.keys()),
        among(target, targets),
        eq(bundles.form, form),
        eq(bundles.status, "current"),
        sql`${bundles.losses}::text = '[]'`,
      ),
    );
  const bySlot = new Map(
    rows.map((row) => [`${row.versionId} ${row.target}`, { bundle: row, withheld: [] }]),
  );
  return (id: string, name: string) => bySlot.get(`${id} ${name}`);
}

function offerOf(ensured: Ensured | { bundle: Outline; withheld: Note[] } | undefined) {
  if (!ensured || "failure" in ensured) {
    return { problem: { code: "render_failed", message: ensured?.failure ?? "It has no bundle." } };
  }
  const { bundle, withheld } = ensured;
  if (bundle.verdict === "unsupported") {
    return {
      problem: { code: "unsupported", message: "That target can use nothing that the package holds." },
    };
  }
  if (withheld.length === 0) return { digest: bundle.digest, verdict: bundle.verdict };
  const message = `It would lose a restriction there, and no approver has accepted that. ${withheld[0]?.why}`;
  return { problem: { code: "losses_not_accepted", message } };
}

/** Renders what is missing, and returns the answer to each wish. */
async function answerer({ hub }: Context, wishes: readonly Wish[], form: InstallForm) {
  const wanted = new Map<string, Set<string>>();
  for (const { entry, targets } of wishes) {
    const id = entry?.version?.id;
    if (id) wanted.set(id, new Set([...(wanted.get(id) ?? []), ...targets]));
  }
  const lossless = await losslessBundles(hub, wanted, form);
  const others = [...wanted].filter(([id, targets]) => [...targets].some((target) => !lossless(id, target)));
  const ensured = others.length > 0 ? await ensureAllBundles(hub, new Map(others), form) : undefined;
  const bundleOf = (id: string, target: string) => lossless(id, target) ?? ensured?.(id, target);
  return ({ entry, targets }: Wish) => {
    if (!entry?.version) return { problem: entry?.obstacle ?? NOT_FOUND };
    const { id, version, digest } = entry.version;
    const offers = Object.fromEntries(targets.map((target) => [target, offerOf(bundleOf(id, target))]));
    return { version, digest, deprecation: entry.pkg.deprecation, bundles: offers };
  };
}

/** The version that each wanted package and collection entry stands for, and its bundles' digests. */
export async function resolveInstall(ctx: Context, raw: unknown) {
  const { db } = ctx.hub;
  const { form, packages, collections } = parseInput(ResolveInput, raw);
  checkTargets(new Set([...packages, ...collections].flatMap((wanted) => wanted.targets)), form);

  const seen = await packagesSeen(ctx, packages);
  const entries = packages.flatMap((wanted, index) => {
    const pkg = seen.get(labelOf(wanted));
    return pkg ? [{ pkg, selector: wanted.version, index }] : [];
  });
  const resolved = new Map((await resolveEntries(db, entries)).map((entry) => [entry.index, entry]));
  const direct = packages.map(({ team, name, targets }, index) => ({
    team,
    name,
    targets,
    entry: resolved.get(index),
  }));

  const grouped = [];
  for (const { team, name, targets } of collections) {
    const collection = await findCollection(db, ctx.actor, { team, name }, "collection.read");
    const visible = (await resolveCollection(db, collection)).filter(
      ({ obstacle }) => obstacle?.code !== "not_visible",
    );
    grouped.push({ team, name, wishes: visible.map((entry) => ({ ...entry.pkg, targets, entry })) });
  }

  const answer = await answerer(ctx, [...direct, ...grouped.flatMap(({ wishes }) => wishes)], form);
  const named = (wish: Wish & { team: string; name: string }) => ({
    team: wish.team,
    name: wish.name,
    ...answer(wish),
  });
  return {
    packages: direct.map(named),
    collections: grouped.map(({ team, name, wishes }) => ({ team, name, packages: wishes.map(named) })),
  };
}
