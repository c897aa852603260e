import type { Command, Instruction } from "@/lib/core/model/schema";
import { slugify } from "@/lib/core/text/slug";
import { list, text } from "@/lib/harnesses/kit/fields/codecs";
import { word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import { readPrompt } from "@/lib/harnesses/kit/parts/prompts";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { sections } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";

/** The user's own settings. The second is the older form. */
export const CONFIGS = [".continue/config.yaml", ".continue/config.json"] as const;

function entries(reader: Reader, key: string, bodyKey: string) {
  const nodes = sections(reader, { files: CONFIGS, key: [key] }).flatMap((section) => section.items());
  return nodes.flatMap((node: ConfigNode) => {
    const body = node.text ?? node.at(bodyKey).text;
    const name = slugify(node.at("name").text ?? "");
    if (body !== undefined) return [{ name, file: { node, body, bodyLine: node.source.line } }];
    // Such as `uses: owner/block`, which named something on Continue's hub.
    reader.addNative({ kind: "block", name: node.at("uses").text ?? (name || key), source: node.source });
    return [];
  });
}

const description = text("description");

/** Commands and rules that are written inside the settings. */
export const inlinePrompts: Part = {
  paths: CONFIGS,
  fields: [],
  read(reader) {
    const syntax = { arguments: word("{{{ input }}}", "{{{input}}}") };
    for (const { name, file } of ["prompts", "customCommands"].flatMap((key) =>
      entries(reader, key, "prompt"),
    )) {
      const format = { bodyKey: "prompt", syntax, fields: { description } };
      readPrompt<Command>(reader, "command", file, name, { format, refines: ["name"] });
    }
    for (const { name, file } of entries(reader, "rules", "rule")) {
      const format = { bodyKey: "rule", fields: { description, globs: list("globs") } };
      readPrompt<Instruction>(reader, "instruction", file, name, { format, refines: ["name"] });
    }
  },
};
