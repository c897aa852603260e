import type { Command, Instruction } from "@/lib/core/model/schema";
import { slugify } from "@/lib/core/text/slug";
import type { Part } from "../harness";
import { list, text } from "../kit/codecs";
import type { ConfigNode } from "../kit/config-node";
import { sections } from "../kit/places";
import { readPrompt } from "../kit/prompts";
import type { Reader } from "../kit/reader";
import { word } from "../kit/syntax";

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
