// A plugin's own hooks file, brought into the one shape that its harness accepts.
import type { Hook } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { type RecordFormat, withDocumentedTypes } from "../fields/fields";
import { newNames, noteOldToolNames } from "../write/new-names";
import { withQuotedPaths } from "../write/quoting";
import type { Writer } from "../write/writer";

/** The shape of a harness's hooks file. */
export interface HooksFileFormat extends RecordFormat<Hook> {
  /** Handlers stand directly under the event, each with its matcher, rather than in groups. */
  readonly flat?: boolean;
  /** Keys that the file needs at its top, such as `version: 1`. */
  readonly fileKeys?: DataRecord;
  /** The harness refuses a file with any other key at its top than `hooks`. */
  readonly onlyHooks?: true;
}

function repairHandler(handler: unknown, hook: Hook, format: HooksFileFormat, out: Writer): unknown {
  if (!isRecord(handler)) return handler;
  const typed = withDocumentedTypes(format.flat ? handler : { type: "command", ...handler }, format);
  const field = format.fields.command;
  const key = field?.keys.find((name) => typeof typed[name] === "string");
  const command =
    key === undefined || typed.args || typed.shell === "powershell" ? undefined : field?.read(typed[key]);
  if (key === undefined || typeof command !== "string") return typed;
  const quoted = withQuotedPaths(command);
  if (quoted === command) return typed;
  const written = field?.write(quoted, { out, component: hook, field: "command" });
  return { ...typed, [key]: written ?? typed[key] };
}

function repairGroup(group: unknown, hook: Hook, format: HooksFileFormat, out: Writer): unknown {
  if (!isRecord(group)) return group;
  const { matcher: written, hooks, ...rest } = group;
  const matcher = typeof written === "string" ? newNames(out, hook).inText(written) : written;
  if (format.flat && !hooks) return repairHandler(withoutUndefined({ ...group, matcher }), hook, format, out);
  const handlers = [hooks ?? rest].flat().map((handler) => repairHandler(handler, hook, format, out));
  return withoutUndefined({ matcher, ...(hooks ? rest : {}), hooks: handlers });
}

function repairTop(file: unknown, isWrapped: boolean, format: HooksFileFormat): unknown {
  if (!isRecord(file)) return file;
  const isEvent = (value: unknown) => [value].flat().every(isRecord);
  const part = (events: boolean) =>
    Object.fromEntries(Object.entries(file).filter(([, value]) => isEvent(value) === events));
  const wrapped = isWrapped ? file : { ...part(false), hooks: part(true) };
  return format.onlyHooks ? { hooks: wrapped.hooks } : { ...format.fileKeys, ...wrapped };
}

export function repairHook(hook: Hook, format: HooksFileFormat, out: Writer): void {
  const event = out.original(hook)?.event;
  if (!event) return;
  out.amendments.add(event, (groups) =>
    [groups].flat().map((group) => repairGroup(group, hook, format, out)),
  );
  if (!out.input.manifests.some(({ path }) => path === event.path))
    out.amendments.add({ path: event.path, key: [] }, (file) =>
      repairTop(file, event.key.length > 1, format),
    );
  const names = newNames(out, hook);
  if (names.needsOldToolNames(hook)) noteOldToolNames(out, hook);
  names.noteOldNamesInCode(hook);
}
