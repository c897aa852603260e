import type { Manifest } from "@/cli/manifest/files";

/** What a command changes in the manifest or the lockfile, in the same step as the sync. */
export interface PackageIntent {
  edit?(manifest: Manifest): Manifest;
  /** Whether to ask the hub what an entry stands for now, though the lockfile pins it. */
  refreshes?(section: "packages" | "collections", id: string): boolean;
  /** Stop rather than record an entry of which nothing can be installed. */
  readonly mustInstall?: boolean;
}
