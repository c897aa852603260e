import { AppError } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import { type Line, styled } from "../terminal/terminal";
import { withPlainPaths } from "./install-root";
import type { Change, Obstacle } from "./path-plan";
import type { Plan } from "./plan";

const SHOWN = 20;
const SIGNS = { add: styled("green", "+"), update: styled("yellow", "~"), remove: styled("red", "-") };

const where = ({ path, part }: Change) => withPlainPaths(part ? `${path} (${part})` : path);

/** For `--json`. */
export function withPlainPath<T extends Change>(change: T): T {
  return { ...change, path: withPlainPaths(change.path) };
}

export function changeLines(changes: readonly Change[], verbose = false): Line[] {
  const shown = verbose ? changes : changes.slice(0, SHOWN);
  const lines = shown.map((change): Line => ["  ", SIGNS[change.action], ` ${where(change)}`]);
  const more = changes.length - shown.length;
  return more > 0
    ? [...lines, [styled("dim", `  and ${counted(more, "more change")} (--verbose lists them)`)]]
    : lines;
}

export function describeObstacle(obstacle: Obstacle): string {
  const owners = obstacle.owners.join(", ");
  if (obstacle.reason === "foreign")
    return `${where(obstacle)} is yours, and differs from what ${owners} brings`;
  return `${where(obstacle)} of ${owners} has been edited`;
}

/** Stops a run that could do only part of its work. */
export function refuseIfBlocked({ obstacles }: Plan): void {
  const blocking = obstacles.filter(({ blocks }) => blocks);
  if (blocking.length === 0) return;
  const listed = blocking.slice(0, 5).map(describeObstacle).join("; ");
  const more = blocking.length > 5 ? `; and ${blocking.length - 5} more` : "";
  const message = `${listed}${more}. Nothing was written. Move your version away, or overwrite it with --force.`;
  throw new AppError("conflict", "local_changes", message, { paths: blocking.map(({ path }) => path) });
}
