import { cookies } from "next/headers";
import { outcomesOf, type RouteOutcome } from "@/app/_components/package/targets";
import { HARNESS_COOKIE } from "@/app/_components/remember";
import { compatibilityPath } from "@/app/_http/paths";
import { stepsForPlugins } from "@/app/connect/setup-options";
import { can } from "@/lib/core/access/permissions";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { shellWord } from "@/lib/core/text/strings";
import { collectionsServing } from "@/lib/services/distribution/collections/serving";
import { clientPackageUrl } from "@/lib/services/distribution/installs/client-package";
import { ALL } from "@/lib/services/identity/teams/collection-names";
import { findPackage } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { installStepsAction } from "./actions";
import { type InstallChoice, InstallPicker } from "./install-picker";
import type { ReadableVersion, View } from "./view";

const BY_NAME = Object.keys(stepsForPlugins({ baseUrl: "", marketplace: "", plugins: ["any"] }));

/** How the reader can get this version. A harness's own command needs a collection that delivers it. */
export async function readInstalling(ctx: Context, { ref }: View) {
  const { id, teamId } = await findPackage(ctx.hub.db, ctx.actor, ref, "package.read");
  const serving = ctx.actor
    ? (await collectionsServing(ctx, [id])).filter(({ version }) => version === ref.version)
    : [];
  const { collection } = serving.find((each) => each.collection.name === ALL) ?? serving[0] ?? {};
  return {
    hubUrl: ctx.url,
    clientUrl: await clientPackageUrl(ctx),
    collection,
    inTeam: can(ctx.actor, "team.read", { teamId }),
  };
}

interface Props extends Awaited<ReturnType<typeof readInstalling>> {
  readonly view: View<ReadableVersion>;
  /** A component's id, to install just that. */
  readonly only?: string;
}

export async function InstallCard({
  view: { pkg, version, ref },
  only,
  hubUrl,
  clientUrl,
  collection,
  inTeam,
}: Props) {
  if (!isDeliverable(version.state)) return null;
  const { ours, others } = outcomesOf(version, pkg.usedHarnesses);
  const client = `npx -y ${shellWord(clientUrl)}`;
  const name = `${pkg.team}/${pkg.name}${version.version === pkg.latest ? "" : `@${version.version}`}${only ? ` --only ${shellWord(only)}` : ""}`;
  // Anyone may install a public package, so for that the client needs only the hub's address.
  const start =
    pkg.visibility === "public"
      ? `SKILLCRIB_URL=${shellWord(hubUrl)} `
      : `${client} login ${shellWord(hubUrl)} &&\n`;
  const arrives = (target: string) =>
    [...ours, ...others].some(
      (route) => route.target === target && route.form === "plugin" && !route.withheld,
    );
  const choicesOf = (routes: readonly RouteOutcome[]): InstallChoice[] =>
    routes
      .filter(({ way }) => way === "client")
      .map((route) => ({
        value: route.target,
        label: route.title,
        route: { ...route, notes: [] },
        command: `${start}${client} add ${name} --target ${route.target}`,
        hasOwnCommand:
          !only && collection !== undefined && BY_NAME.includes(route.target) && arrives(route.target),
      }));
  return (
    <InstallPicker
      ours={choicesOf(ours)}
      others={choicesOf(others)}
      remembered={(await cookies()).get(HARNESS_COOKIE)?.value}
      detailsHref={compatibilityPath(ref)}
      connectHref={inTeam && !only ? `/teams/${pkg.team}#connect` : undefined}
      keyAction={installStepsAction.bind(null, collection ?? { team: pkg.team, name: ALL }, ref)}
    />
  );
}
