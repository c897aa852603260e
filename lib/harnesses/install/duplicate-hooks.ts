// Some harnesses also run the hooks in another's files, with input that those hooks may misread. So each harness
// keeps the copy that was adapted for it, and the other's copy is made to pass when a borrower runs it.
import type { ConfigEdit, KeyEdit } from "@/lib/core/install/config-edits";
import type { InstallForm } from "@/lib/core/install/protocol";
import { type DataRecord, isRecord } from "@/lib/core/text/data-formats";
import { neutralEvent, setupOf } from "./installing";

interface Rendered {
  readonly target: string;
  readonly edits: readonly ConfigEdit[];
}

const PASS = "exit 0";
const PASSING_PREFIX = /^eval '\[ -n "\$\{\w+:-\}" \] \|\| \[ -z "(\$\{\w+:-\})+" \] \|\| exit 0'; /;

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

/** How many of the lender's hooks at an event the borrower has a copy of. */
function copiesAt(event: string, lender: Rendered, borrower: Rendered): "all" | "some" | "none" {
  const [lent, own] = [eventsIn(lender), eventsIn(borrower)];
  const count = (events: typeof lent) => events.filter((each) => each === event).length;
  if (own.length >= lent.length || count(own) >= count(lent)) return "all";
  return count(own) > 0 ? "some" : "none";
}

/** Makes a handler pass for the borrowers. Those for whom it cannot are added to `doubled`. */
function passing(handler: DataRecord, lender: string, borrowers: readonly string[], doubled: Set<string>) {
  const keys = borrowers.flatMap((target) => setupOf(target)?.alsoRunsHooks?.preferredKeys ?? []);
  const byKeys = { ...handler, ...Object.fromEntries(keys.map((key) => [key, PASS])) };
  const others = borrowers.filter((target) => !setupOf(target)?.alsoRunsHooks?.preferredKeys);
  const isShellText = typeof handler.command === "string" && !handler.args && handler.shell !== "powershell";
  if (!isShellText) for (const target of others) doubled.add(target);
  if (!isShellText || others.length === 0) return byKeys;
  const marks = (targets: readonly string[]) =>
    targets.map((target) => `\${${setupOf(target)?.hookVariable}:-}`).join("");
  // The lender's own mark comes first, since it may have been started from inside a borrower.
  // PowerShell has no `eval`: it complains, and goes on to run the hook.
  const prefix = `eval '[ -n "${marks([lender])}" ] || [ -z "${marks(others)}" ] || ${PASS}'; `;
  return { ...byKeys, command: prefix + handler.command };
}

/** One package's renderings, changed so that each target runs each hook once. `doubled` may still run one twice. */
export function withEachHookOnce<T extends Rendered>(renderings: readonly T[], form: InstallForm) {
  const doubled = new Set<string>();
  const changed = renderings.map((lender): T => {
    if (!lender.edits.some(isHookEdit)) return lender;
    const borrowers = renderings.filter(({ target }) => {
      const { of = [], forms = [] } = setupOf(target)?.alsoRunsHooks ?? {};
      return of.includes(lender.target) && forms.includes(form);
    });
    const change = (edit: ConfigEdit): ConfigEdit => {
      if (!isHookEdit(edit)) return edit;
      const having = (copies: string) =>
        borrowers
          .filter((borrower) => copiesAt(eventOf(lender.target, edit), lender, borrower) === copies)
          .map(({ target }) => target)
          .sort();
      // Which hook such a borrower lacks is not known, and twice is better than never.
      for (const target of having("some")) doubled.add(target);
      const served = having("all");
      if (served.length === 0) return edit;
      return {
        ...edit,
        value: withHandlers(edit.value, (handler) => passing(handler, lender.target, served, doubled)),
      };
    };
    return borrowers.length > 0 ? { ...lender, edits: lender.edits.map(change) } : lender;
  });
  return { renderings: changed, doubled: [...doubled] };
}

/** An installed hook's entry as its bundle has it. */
export function withoutPassing(entry: unknown): unknown {
  return withHandlers(entry, (handler) => {
    const kept = Object.fromEntries(Object.entries(handler).filter(([, value]) => value !== PASS));
    const { command } = handler;
    return typeof command === "string" ? { ...kept, command: command.replace(PASSING_PREFIX, "") } : handler;
  });
}
