import type { ConnectInput, ConnectSnippet } from "../kit/harness";
import { HARNESSES } from "../registry";

/** A harness that someone can choose to connect. */
export interface Connectable {
  readonly id: string;
  readonly title: string;
  /** The release on which it was tried. Null where all that we know was read. */
  readonly triedOn: string | null;
  /** It subscribes to plugins. The others take the skill indexes, if they subscribe at all. */
  readonly takesPlugins: boolean;
  /** The client can write a package into a project for it. */
  readonly takesProject: boolean;
  readonly hasRollout: boolean;
}

export const CONNECTABLE: readonly Connectable[] = HARNESSES.filter(
  ({ connect, layouts, setup }) => connect || layouts.project || setup,
).map(({ id, title, triedOn = null, catalog, extension, layouts, rollout }) => ({
  id,
  title,
  triedOn,
  takesPlugins: Boolean(catalog?.write ?? extension),
  takesProject: Boolean(layouts.project),
  hasRollout: Boolean(rollout),
}));

/** The settings with which a company subscribes every machine, for each harness that has them. */
export function rolloutSnippets(input: ConnectInput): ConnectSnippet[] {
  return HARNESSES.flatMap((harness) => harness.rollout?.(input) ?? []);
}

/** The name itself, unless a harness would refuse a marketplace of that name. */
export function usableMarketplaceName(name: string): string {
  return HARNESSES.reduce((usable, { catalog }) => catalog?.usableName?.(usable) ?? usable, name);
}
