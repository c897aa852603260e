import { cookies } from "next/headers";
import { HARNESS_COOKIE } from "@/app/_components/remember";
import type { CollectionDescription } from "@/lib/services/distribution/collections/describe";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import { clientPackageUrl } from "@/lib/services/distribution/installs/client-package";
import type { Context } from "@/lib/services/platform/context";
import { setupOptionsOf } from "./setup-options";

export async function rememberedHarness(): Promise<string | undefined> {
  return (await cookies()).get(HARNESS_COOKIE)?.value;
}

/** What can be said about connecting before there is a key. A description also tells what is withheld. */
export async function readConnecting(ctx: Context, known: CollectionSummary | CollectionDescription) {
  const collection = { entries: [], targets: [], harnesses: [], withdrawn: [], ...known };
  const addresses = { hubUrl: ctx.url, clientUrl: await clientPackageUrl(ctx), key: "YOUR-KEY" };
  const harnesses = setupOptionsOf(collection, addresses).map(({ options, ...harness }) => ({
    ...harness,
    options: options.map((setup) => (setup.kind === "client" ? setup : { ...setup, steps: [] })),
  }));
  return { collection, harnesses, hubUrl: ctx.url, remembered: await rememberedHarness() };
}
