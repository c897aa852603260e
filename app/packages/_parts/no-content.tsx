import { EyeOff } from "lucide-react";
import { EmptyState } from "@/app/_components/structure";
import type { VersionState } from "@/lib/core/publishing/version-states";

/** Stands in for the overview of a version whose files the reader does not get. */
export function NoContent({ state }: { state: VersionState }) {
  return (
    <EmptyState icon={EyeOff} title="Its content is not shown">
      {state === "purged"
        ? "Its files are erased, so nobody can read it."
        : "Only its authors and the team's reviewers may read this version."}
    </EmptyState>
  );
}
