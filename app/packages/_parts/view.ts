import { AppError } from "@/lib/core/errors";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import {
  getPackageOutline,
  getVersion,
  type PackageOutline,
  type VersionRecord,
} from "@/lib/services/packages/read";
import { listVersionNumbers } from "@/lib/services/packages/version-lists";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";

export type ReadableVersion = Extract<VersionRecord, { readable: true }>;
export type PackageParams = PackageRef & { readonly version?: string };

/** What every tab of a package's page starts from. */
export interface View<Version = VersionRecord> {
  readonly pkg: PackageOutline;
  readonly version: Version;
  /** The version's name alone, for links and for actions to be bound to. */
  readonly ref: VersionRef;
}

/** Without a version in the address: the newest approved one, or else the highest that the reader may see. */
export async function readView(ctx: Context, { team, name, version: asked }: PackageParams): Promise<View> {
  const pkg = await getPackageOutline(ctx, { team, name });
  const number = asked ?? pkg.latest ?? (await listVersionNumbers(ctx, pkg))[0]?.version;
  if (!number) throw notFound(ctx.actor);
  const ref = { team: pkg.team, name: pkg.name, version: number };
  return { pkg, ref, version: await getVersion(ctx, ref) };
}

/** For a tab that is made of the version's content. */
export async function readContentView(ctx: Context, ref: VersionRef): Promise<View<ReadableVersion>> {
  const { version, ...view } = await readView(ctx, ref);
  if (version.readable) return { ...view, version };
  if (version.state === "purged") throw notFound(ctx.actor);
  throw new AppError("forbidden", "not_approved", "Only its author and reviewers may read this version.");
}

export async function titleOfPackage({ params }: { params: Promise<PackageParams> }) {
  const { team, name, version } = await params;
  return { title: `${team}/${name}${version ? ` ${version}` : ""}` };
}
