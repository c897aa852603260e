import { rawFileUrl } from "@/app/_http/paths";
import { PackageImage } from "../text/package-image";
import type { ComparedFile, Comparison } from "./comparison";

/** A picture as it was and as it is. */
export function ImageDiff({
  version,
  from,
  file,
}: Pick<Comparison, "version" | "from"> & { file: ComparedFile }) {
  const { path, change } = file;
  const sides = [
    ...(from && (change === "changed" || change === "removed") ? [from] : []),
    ...(change === "removed" ? [] : [version.version]),
  ];
  return (
    <div className="slats grid sm:auto-cols-fr sm:grid-flow-col">
      {sides.map((number) => (
        <div key={number} className="min-w-0">
          {sides.length > 1 && <p className="px-4 pt-2 text-center text-xs text-muted">In {number}</p>}
          <PackageImage
            src={rawFileUrl({ ...version, version: number }, path)}
            alt={`${path} in ${number}`}
          />
        </div>
      ))}
    </div>
  );
}
