import { AppError } from "@/lib/core/errors";
import { MAX_BATCH } from "@/lib/core/install/protocol";

export const MANIFEST = ".agents/skillcrib.json";
export const LOCKFILE = ".agents/skillcrib.lock.json";

/** `team/name`. */
export const ID = /^[a-z0-9]+(-[a-z0-9]+)*\/[a-z0-9]+(-[a-z0-9]+)*$/;
export const LATEST = "latest";

export function refOf(id: string): { team: string; name: string } {
  const cut = id.indexOf("/");
  return { team: id.slice(0, cut), name: id.slice(cut + 1) };
}

/** As the API takes it: with `team` and `name` in place of `id`. */
export const withRef = <T extends { id: string }>({ id, ...rest }: T) => ({ ...refOf(id), ...rest });

export const idOf = ({ team, name }: { team: string; name: string }) => `${team}/${name}`;

/** Splits `team/name@selector`. */
export function parseSpec(spec: string): { id: string; version?: string } {
  const [id = "", version, ...rest] = spec.trim().split("@");
  if (ID.test(id) && version !== "" && rest.length === 0) return { id, version };
  const message = `"${spec}" should be team/name, with @version, @range or @tag after it if you like.`;
  throw new AppError("invalid", "invalid_name", `${message} "skillcrib search" finds names.`);
}

export function batches<T>(items: readonly T[], size = MAX_BATCH): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
