import type { CatalogInput } from "@/lib/harnesses/kit/harness";

interface ZippedPlugin {
  readonly name: string;
  readonly description: string;
  readonly version: string;
  readonly url: string;
  readonly sha256: string;
}

type ZipCatalogInput = Omit<CatalogInput, "plugins"> & { readonly plugins: readonly ZippedPlugin[] };

/** A marketplace that needs no git. Claude Code takes its zips only over HTTPS, and not from localhost. */
export const ZIP_MARKETPLACE = {
  target: "claude",
  document: ({ name, owner, description, plugins, dependencies }: ZipCatalogInput) => ({
    name,
    owner: { name: owner },
    description,
    forceRemoveDeletedPlugins: true,
    plugins: plugins.map(({ url, sha256, ...plugin }) => ({
      ...plugin,
      dependencies: dependencies?.get(plugin.name),
      source: { source: "archive", url, sha256 },
    })),
  }),
};
