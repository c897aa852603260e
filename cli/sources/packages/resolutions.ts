// What the lockfile records of the hub's answer for one package, and what the user is told of it.

import type { Resolution } from "@/cli/hub/resolve";
import type { Pinned } from "@/cli/manifest/files";
import { idOf } from "@/cli/manifest/names";
import { labelOf } from "@/cli/manifest/pins";
import { findTarget } from "@/lib/harnesses";
import { info, type Notice, warning } from "../source";

export type Resolved = Extract<Resolution, { version: string }>;

export const harnessName = (target: string) => findTarget(target)?.title ?? target;

/** `what` goes into the run's last line. */
export function withheld(what: string, code: string, message: string): Notice {
  return { level: "failure", code, message, withheld: what };
}

export function pinnedOf({ version, digest, bundles }: Resolved): Pinned {
  const pinned: Pinned = { version, digest, bundles: {} };
  for (const [target, bundle] of Object.entries(bundles)) {
    pinned.bundles[target] = "problem" in bundle || bundle.earlier ? null : bundle.digest;
    if ("problem" in bundle || !bundle.earlier) continue;
    const { version, digest } = bundle.earlier;
    pinned.earlier = { ...pinned.earlier, [target]: { version, digest, bundle: bundle.digest } };
  }
  return pinned;
}

function bundleNotices(resolution: Resolved, target: string, bundle: Resolved["bundles"][string]): Notice[] {
  const [id, harness] = [idOf(resolution), harnessName(target)];
  const label = labelOf({ id, version: resolution.version });
  if ("problem" in bundle) {
    const { code, message } = bundle.problem;
    const text = `${label} is not installed for ${harness}. ${message}`;
    // No reviewer can help a harness that has no use for the package.
    return [code === "unsupported" ? warning(code, text) : withheld(`${id} for ${harness}`, code, text)];
  }
  const { earlier, waiting = [] } = bundle;
  const notices: Notice[] = [];
  if (earlier) {
    const message = `${harness} stays at ${earlier.version} of ${id}, and does not get ${resolution.version}. ${earlier.because.message}`;
    notices.push(warning("stays_earlier", message));
  }
  if (waiting.length > 0) {
    const message = `${harness} gets ${id} without ${waiting.join(", ")}, until a reviewer accepts that a restriction is lost there.`;
    notices.push(withheld(`part of ${id} for ${harness}`, "components_wait", message));
  }
  return notices;
}

/** All that falls short of the whole of the newest version, for every target. */
export function shortfallNotices(resolution: Resolution): Notice[] {
  const id = idOf(resolution);
  if ("problem" in resolution)
    return [withheld(id, resolution.problem.code, `${id}: ${resolution.problem.message}`)];
  const { deprecation, bundles, unmet } = resolution;
  return [
    ...(deprecation ? [warning("deprecated", `${id} is deprecated: ${deprecation}`)] : []),
    ...(unmet
      ? [
          warning(
            "dependency_unmet",
            `${id} stays at ${resolution.version}, and does not get ${unmet.version}. ${unmet.message}`,
          ),
        ]
      : []),
    ...Object.entries(bundles).flatMap(([target, bundle]) => bundleNotices(resolution, target, bundle)),
  ];
}

export function partialNotices(resolution: Resolved): Notice[] {
  const id = idOf(resolution);
  return Object.entries(resolution.bundles).flatMap(([target, bundle]): Notice[] => {
    if ("problem" in bundle || bundle.verdict !== "partial") return [];
    const label = labelOf({ id, version: bundle.earlier?.version ?? resolution.version });
    const message = `${harnessName(target)} gets only part of ${label}. "skillcrib info ${id}" says what it loses.`;
    return [info("partial", message)];
  });
}

export function selectionNotices(resolution: Resolved): Notice[] {
  if (!resolution.selection) return [];
  const id = idOf(resolution);
  const label = labelOf({ id, version: resolution.version });
  const { only, waived, kept, missing, references } = resolution.selection;
  const notices = references.map(({ from, to }) =>
    warning("refers_to_left_out", `${from} of ${id} refers to ${to}, which is left out.`),
  );
  if (missing.length > 0) {
    const message = `${label} no longer has ${missing.join(", ")}. To choose again, run "skillcrib add ${id}" with --only, --except or --all.`;
    const isAllGone = only?.every((each) => missing.includes(each));
    notices.push(isAllGone ? withheld(id, "component_gone", message) : warning("component_gone", message));
  }
  if (waived) {
    const message = `${label} comes without ${waived.join(", ")}. The hub's audit log records that you accepted this loss.`;
    notices.push(warning("restriction_left_out", message));
  }
  if (kept.length > 0) {
    const message = `${id} also brings ${kept.join(", ")}: guards and rules come with every selection.`;
    notices.push(info("restrictions_kept", message));
  }
  return notices;
}
