import { decodeText } from "@/lib/core/text/strings";
import { announcesAdapter, commandsInAdapter } from "@/lib/harnesses/kit/hook-adapter/describe";
import { loadSource, renderInMemory } from "../packages/bundles/render";
import { analysisOf, findReadableVersion, type VersionRef } from "../packages/find";
import type { Context } from "../platform/context";

/** The code that the hub generates to run a version's hooks under other harnesses, with secrets masked. */
export async function listAdapters({ hub, actor }: Context, ref: VersionRef) {
  const { version } = await findReadableVersion(hub.db, actor, ref);
  const { compatibility } = await analysisOf(hub.db, version.id);
  const adapted = compatibility.filter(({ notes }) => notes.some(announcesAdapter));
  if (adapted.length === 0) return { items: [] };

  const source = await loadSource(hub, version.id);
  const items = [];
  for (const { target, form } of adapted) {
    const { newFiles } = await renderInMemory(hub, source, target, form);
    for (const { path, bytes } of newFiles) {
      const text = decodeText(bytes);
      const commands = commandsInAdapter(text);
      if (commands) items.push({ target, form, path, commands, text });
    }
  }
  return { items: source.mask(items) };
}

export type Adapter = Awaited<ReturnType<typeof listAdapters>>["items"][number];
