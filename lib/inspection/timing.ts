import type { InventoryItem } from "@/lib/core/analysis/inspection";
import { HOOK_EVENT_LABELS, showTool } from "@/lib/core/analysis/runs";
import type { Subject } from "./subject";

export type Timing = Pick<InventoryItem, "event" | "tools" | "canBlock" | "canRewrite">;

/** At these a hook's answer can replace a tool's input or its result. */
const REWRITING_EVENTS = ["before-tool", "permission", "after-tool"];
/** An event of one harness that, by its name, comes when there is nothing left to stop. */
const TOO_LATE = /^native:(post|after|session|notif)/i;
/** How `runsOf` words a hook, and how a hook in frontmatter is worded. */
const WORDING = /^(?<moment>[^(;,]*[^(;, ])(?: \((?<filter>.*)\))?(?<rest>[;,].*)?$/s;

function rewrites(event: string, canBlock: boolean): boolean {
  return REWRITING_EVENTS.includes(event) || (canBlock && event.startsWith("native:"));
}

/** The model holds one harness's hooks. Those that a package has for others are known by their wording. */
function fromWording(when: string): Timing {
  const { moment = "", filter, rest = "" } = WORDING.exec(when)?.groups ?? {};
  const neutral = Object.keys(HOOK_EVENT_LABELS).find((event) => HOOK_EVENT_LABELS[event] === moment);
  const event = neutral ?? (moment.startsWith("On ") ? `native:${moment.slice(3)}` : undefined);
  if (event === undefined) return { canBlock: true, canRewrite: true };
  const canBlock = rest.includes("it can block") || (rest.startsWith(",") && !TOO_LATE.test(event));
  return { event, tools: filter?.split(", "), canBlock, canRewrite: rewrites(event, canBlock) };
}

/** When an item fires, and what it can do to the agent's work. `guards` are files of code that can limit it. */
export function timingOf({ run, component }: Subject, guards: ReadonlySet<string>): Timing {
  if (component?.kind === "hook") {
    const { event, background } = component;
    const canBlock = component.canBlock === true;
    const tools = component.tools?.map((tool) => showTool({ tool }));
    return { event, tools, canBlock, canRewrite: !background && rewrites(event, canBlock) };
  }
  if (run.kind === "hook") return fromWording(run.when);
  const isGuard = run.command === run.path && guards.has(run.path);
  return { canBlock: isGuard, canRewrite: isGuard };
}
