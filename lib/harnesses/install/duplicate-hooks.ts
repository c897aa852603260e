// Some harnesses also run the hooks in another harness's files, such as those in `.claude/`. Each harness keeps the
// copy that was adapted for it. The copy in the owner's files detects another harness and does nothing there.
import type { ConfigEdit, KeyEdit } from "@/lib/core/install/config-edits";
import type { InstallForm } from "@/lib/core/install/protocol";
import { type DataRecord, isRecord } from "@/lib/core/text/data-formats";
import { neutralEvent, setupOf } from "./installing";

interface Rendered {
  readonly target: string;
  readonly edits: readonly ConfigEdit[];
}

const SKIP = "exit 0";
const SKIP_CHECK = /^eval '\[ -n "\$\{\w+:-\}" \] \|\| \[ -z "(\$\{\w+:-\})+" \] \|\| exit 0'; /;

const isHookEdit = (edit: ConfigEdit): edit is KeyEdit => edit.op === "append" && edit.key[0] === "hooks";
const isCommand = (handler: unknown): handler is DataRecord =>
  isRecord(handler) && (handler.type ?? "command") === "command";

/** An entry is one handler, or a matcher with a list of them. */
function withHandlers(entry: unknown, change: (handler: DataRecord) => DataRecord): unknown {
  if (isRecord(entry) && Array.isArray(entry.hooks))
    return { ...entry, hooks: entry.hooks.map((handler) => withHandlers(handler, change)) };
  return isCommand(entry) ? change(entry) : entry;
}

const eventOf = (target: string, { key }: KeyEdit) => neutralEvent(target, key[1] ?? "");

/** The neutral event of each command hook. */
function eventsIn({ target, edits }: Rendered): string[] {
  return edits.filter(isHookEdit).flatMap((edit) => {
    const handlers: unknown[] =
      isRecord(edit.value) && Array.isArray(edit.value.hooks) ? edit.value.hooks : [edit.value];
    return handlers.filter(isCommand).map(() => eventOf(target, edit));
  });
}

/** How many of the owner's hooks at an event the other harness has its own copy of. */
function copiesAt(event: string, owner: Rendered, other: Rendered): "all" | "some" | "none" {
  const [ownerEvents, otherEvents] = [eventsIn(owner), eventsIn(other)];
  const count = (events: typeof ownerEvents) => events.filter((each) => each === event).length;
  if (otherEvents.length >= ownerEvents.length || count(otherEvents) >= count(ownerEvents)) return "all";
  return count(otherEvents) > 0 ? "some" : "none";
}

/** Makes a handler do nothing when one of the others runs it. Where that is not possible, adds them to `doubled`. */
function withSkipCheck(handler: DataRecord, owner: string, others: readonly string[], doubled: Set<string>) {
  const keys = others.flatMap((target) => setupOf(target)?.alsoRunsHooks?.preferredKeys ?? []);
  const byKeys = { ...handler, ...Object.fromEntries(keys.map((key) => [key, SKIP])) };
  const byVariable = others.filter((target) => !setupOf(target)?.alsoRunsHooks?.preferredKeys);
  const isShellText = typeof handler.command === "string" && !handler.args && handler.shell !== "powershell";
  if (!isShellText) for (const target of byVariable) doubled.add(target);
  if (!isShellText || byVariable.length === 0) return byKeys;
  const variablesOf = (targets: readonly string[]) =>
    targets.map((target) => `\${${setupOf(target)?.hookVariable}:-}`).join("");
  // The owner's variable comes first, since the owner may have been started from inside another harness.
  // PowerShell has no `eval`: it complains, and goes on to run the hook.
  const prefix = `eval '[ -n "${variablesOf([owner])}" ] || [ -z "${variablesOf(byVariable)}" ] || ${SKIP}'; `;
  return { ...byKeys, command: prefix + handler.command };
}

/** One package's renderings, changed so that each target runs each hook once. `doubled` may still run one twice. */
export function withEachHookOnce<T extends Rendered>(renderings: readonly T[], form: InstallForm) {
  const doubled = new Set<string>();
  const changed = renderings.map((owner): T => {
    if (!owner.edits.some(isHookEdit)) return owner;
    const others = renderings.filter(({ target }) => {
      const { of = [], forms = [] } = setupOf(target)?.alsoRunsHooks ?? {};
      return of.includes(owner.target) && forms.includes(form);
    });
    const change = (edit: ConfigEdit): ConfigEdit => {
      if (!isHookEdit(edit)) return edit;
      const having = (copies: string) =>
        others
          .filter((other) => copiesAt(eventOf(owner.target, edit), owner, other) === copies)
          .map(({ target }) => target)
          .sort();
      // Which hook such a harness lacks is not known, and twice is better than never.
      for (const target of having("some")) doubled.add(target);
      const skipping = having("all");
      if (skipping.length === 0) return edit;
      return {
        ...edit,
        value: withHandlers(edit.value, (handler) => withSkipCheck(handler, owner.target, skipping, doubled)),
      };
    };
    return others.length > 0 ? { ...owner, edits: owner.edits.map(change) } : owner;
  });
  return { renderings: changed, doubled: [...doubled] };
}

/** An installed hook's entry as its bundle has it. */
export function withoutSkipCheck(entry: unknown): unknown {
  return withHandlers(entry, (handler) => {
    const kept = Object.fromEntries(Object.entries(handler).filter(([, value]) => value !== SKIP));
    const { command } = handler;
    return typeof command === "string" ? { ...kept, command: command.replace(SKIP_CHECK, "") } : handler;
  });
}
