import type { Hook } from "@/lib/core/model/schema";
import { duration, template } from "@/lib/harnesses/kit/fields/codecs";
import { isToolEvent } from "@/lib/harnesses/kit/fields/hook-events";
import type { Part } from "@/lib/harnesses/kit/harness";
import { type HookFormat, hookFields, readHooks, writeHook } from "@/lib/harnesses/kit/parts/hooks";
import { onlyOwnHooks } from "@/lib/harnesses/kit/parts/own-hooks";
import { sections } from "@/lib/harnesses/kit/read/locations";

const format: HookFormat = {
  events: { PreToolUse: "before-tool", PostToolUse: "after-tool", Stop: "stop" },
  tools: {
    builtin: {
      shell: ["run_command"],
      read: ["view_file"],
      write: ["write_to_file"],
      edit: ["replace_file_content", "multi_replace_file_content"],
      grep: ["grep_search"],
      glob: ["find_by_name"],
      fetch: ["read_url_content"],
      "web-search": ["search_web"],
      agent: ["invoke_subagent"],
    },
  },
  handlers: { command: "command" },
  fields: { command: template("command", {}), timeoutMs: duration("timeout", "seconds") },
};

/** The file holds named sets of hooks. A package's hooks are one set, under its name. */
export function hookSetsPart(file: string): Part<Hook> {
  return onlyOwnHooks({
    kind: "hook",
    paths: [file],
    fields: hookFields(format),
    read(reader) {
      for (const [name, set] of sections(reader, { files: [file], key: [] }, true).flatMap((all) =>
        all.entries(),
      )) {
        if (set.at("enabled").value === false)
          reader.addNative({ kind: "disabled-hooks", name, source: set.source });
        else readHooks(reader, set, format);
      }
    },
    write(hook, out) {
      const written = writeHook(out, hook, { ...format, flat: !isToolEvent(hook.event) });
      if (written) out.edit({ op: "append", file, key: [out.name, written.event], value: written.entry });
      return written !== undefined;
    },
  });
}
