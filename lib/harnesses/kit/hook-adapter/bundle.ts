import { joinPath, parentOf, referenceTo } from "@/lib/core/files/file-set";
import { foldPath } from "@/lib/core/files/paths";
import { ROOT } from "@/lib/core/model/placeholders";
import type { Hook } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { followMoves } from "../fields/translate";
import type { Part } from "../harness";
import type { HookDialect } from "../hook-dialect";
import { newNames } from "../write/new-names";
import { withQuotedPaths } from "../write/quoting";
import { WHOLE_COPY } from "../write/surroundings";
import type { Writer } from "../write/writer";
import { ADAPTED_FIELDS, type ForeignHook, type HookPlan, isGuard, planHook } from "./plan";
import { adapterCommand, adapterScript } from "./script";

/** The hooks that each bundle's one adapter runs, in the order of its table. */
const tables = new WeakMap<Writer, ForeignHook[]>();

/**
 * Puts a foreign hook behind the bundle's adapter, and returns the hook that calls the adapter in
 * its place. Undefined, with nothing written, if the adapter cannot run it.
 */
export function throughAdapter(hook: Hook, out: Writer): Hook | undefined {
  const host = out.hookDialectOf(out.harness.id);
  const source = out.hookDialectOf(hook.harness);
  if (!host || !source) return undefined;
  const plan = planHook({ hook, source }, host);
  if ("refused" in plan) return undefined;

  const script = freePath(out, `.skillcrib/hooks-for-${out.harness.id}`, ".mjs");
  const index = addToAdapter(out, joinPath(packageFolder(out), script), host, { hook, source }, plan);
  const { args, windowsCommand, shell, cwd, env, failClosed, ...leftToHost } = hook;
  for (const field of ADAPTED_FIELDS) out.carry(hook, field);
  const folder = host.usesPowerShell && out.layoutKind === "project" ? packageFolder(out) : ROOT;
  return withoutUndefined({
    ...leftToHost,
    command: adapterCommand(joinPath(folder, script), index, hook, host),
    timeoutMs: plan.timeoutMs,
    failClosed: (host.usesPowerShell && isGuard(hook)) || undefined,
  });
}

/** Hooks for a harness that has only code plugins: one generated plugin in `folder` runs them all. */
export function hookPluginPart(
  folder: string,
  host: HookDialect,
  { entry, extension = ".js" }: { entry?: string; extension?: string } = {},
): Part<Hook> {
  return {
    kind: "hook",
    paths: [],
    fields: ADAPTED_FIELDS,
    // The plugin is code, which the part for the harness's own plugins lists.
    read() {},
    write(hook, out) {
      const source = out.hookDialectOf(hook.harness);
      if (!source) return out.lose(hook, undefined, { why: "How its own harness talks to it is not known." });
      const plan = planHook({ hook, source }, host);
      if ("refused" in plan) return out.lose(hook, undefined, { why: plan.refused });
      addToAdapter(
        out,
        freePath(out, joinPath(folder, `${out.name}-hooks`), extension),
        host,
        { hook, source },
        plan,
        entry,
      );
      return true;
    },
  };
}

/** Adds a hook to the adapter at `path` and returns its index in the table. */
function addToAdapter(
  out: Writer,
  path: string,
  host: HookDialect,
  foreign: ForeignHook,
  plan: HookPlan,
  entry?: string,
): number {
  const table = tables.get(out) ?? [];
  tables.set(out, table);
  for (const { field, ...details } of plan.notes) out.note(foreign.hook, field, details);

  const rootFromScript =
    referenceTo(parentOf(path), out.hasWholeCopy ? WHOLE_COPY : packageFolder(out)) || ".";
  // Rendered last, when the table is complete and every file's path is known.
  out.write(path, () =>
    adapterScript({
      packageName: out.name,
      entry,
      host,
      hooks: table.map(({ hook, source }) => ({
        hook: afterMoves(hook, out),
        source,
        servers: newNames(out, hook).serversFor(hook),
      })),
      rootFromScript,
      fromPlugin: out.input.layoutKind === "plugin",
    }),
  );
  return table.push(foreign) - 1;
}

function packageFolder(out: Writer): string {
  return out.layoutKind === "plugin" ? "" : out.useSupportFolder();
}

/** A package may already hold a file of that name, such as an adapter from an earlier conversion. */
function freePath(out: Writer, stem: string, extension: string): string {
  const taken = new Set(out.input.tree.files.map((file) => foldPath(file.path)));
  let path = stem + extension;
  for (let count = 2; taken.has(foldPath(path)); count++) path = `${stem}-${count}${extension}`;
  return path;
}

function afterMoves(hook: Hook, out: Writer): Hook {
  const follow = (text: string) => (out.hasWholeCopy ? text : followMoves(text, out));
  const inShell = (text: string) => (hook.args || hook.shell === "powershell" ? text : withQuotedPaths(text));
  return withoutUndefined({
    ...hook,
    command: hook.command && inShell(follow(hook.command)),
    windowsCommand: hook.windowsCommand && follow(hook.windowsCommand),
    args: hook.args?.map(follow),
  });
}
