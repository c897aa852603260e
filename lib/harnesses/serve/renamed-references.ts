import { FileSet } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Component } from "@/lib/core/model/schema";
import { decodeText, escapeRegExp, isText } from "@/lib/core/text/strings";
import { UNLIMITED } from "../kit/read/file-contents";
import { type HarnessLayout, readAs } from "../registry";

/**
 * A harness may put a plugin's name before those of its servers, agents and skills. When the plugin is served under
 * another name, its matchers, text and scripts must follow, or its guards no longer fire.
 */
export function withRenamedReferences(
  files: readonly TreeFile[],
  target: HarnessLayout,
  { from, to }: { from: string; to: string },
): TreeFile[] {
  const prefixes = target.harness.hookDialect?.pluginPrefixes;
  if (!prefixes) return [...files];
  const { components } = readAs({ name: from, tree: new FileSet(files), limits: UNLIMITED }, target).model;
  const namesOf = (...kinds: Component["kind"][]) =>
    components.flatMap(({ kind, name }) => (kinds.includes(kind) ? escapeRegExp(name) : []));
  const callable = namesOf("agent", "skill", "command");
  const forms = [
    namesOf("mcp").length > 0 && { form: prefixes.server, before: "(?<![a-zA-Z0-9])", after: "" },
    callable.length > 0 && {
      form: prefixes.component,
      before: "(?<![\\w:-])",
      after: `(?=(?:${callable.join("|")})(?![\\w-]))`,
    },
  ];
  const changes = forms.flatMap((each) => {
    if (!each || each.form === undefined) return [];
    const [old = "", now = ""] = [from, to].map((name) => each.form?.replace("{plugin}", name));
    return { pattern: new RegExp(each.before + escapeRegExp(old) + each.after, "g"), now };
  });
  return files.map((file) => {
    if (changes.length === 0 || !isText(file.bytes)) return file;
    const text = decodeText(file.bytes);
    const renamed = changes.reduce((result, { pattern, now }) => result.replace(pattern, now), text);
    return renamed === text ? file : makeFile(file.path, renamed, file.mode);
  });
}
