import { joinPath, resolvePath } from "@/lib/core/files/file-set";
import { blocksAt, type Component, ComponentSchema, type Model, ModelSchema } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { distinctSlug } from "@/lib/core/text/slug";
import { isIdle, onlyDescribes } from "@/lib/harnesses/kit/fields/idle-keys";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { variablesOf } from "@/lib/harnesses/kit/parts/mcp";
import { resourcesOf } from "@/lib/harnesses/kit/parts/skills";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { textAt } from "@/lib/harnesses/kit/read/file-contents";
import type { Reader } from "@/lib/harnesses/kit/read/reader";

const FILE = "harness.json";

/** The file is the user's, so whatever derives from the tree or from other fields is derived again. */
function rederive(reader: Reader, component: Component): Component {
  if (component.kind === "hook") {
    return {
      ...component,
      canBlock: component.canBlock ?? ((blocksAt(component.event) && !component.background) || undefined),
    };
  }
  if (component.kind === "mcp") return { ...component, variables: variablesOf(component) };
  if (component.kind === "permissions") return component;
  const prose = { ...component, bodyLine: undefined, references: undefined };
  if (prose.kind !== "skill") return prose;
  const folder = prose.folder === undefined ? undefined : resolvePath("", prose.folder);
  const resources = resourcesOf(reader, folder, joinPath(folder ?? "", "SKILL.md"));
  return { ...prose, name: distinctSlug(prose.name) || "skill", folder, resources };
}

function readComponent(reader: Reader, node: ConfigNode): void {
  const parsed = ComponentSchema.safeParse({ harness: "json", ...node.record, source: node.source });
  if (parsed.success) {
    reader.add(rederive(reader, parsed.data));
    return;
  }
  const [issue] = parsed.error.issues;
  const message = `This component does not fit the model: ${issue?.path.join(".") || "its keys"}: ${issue?.message}.`;
  reader.report(
    "error",
    "invalid_component",
    node.source,
    message,
    "Check it against the model's JSON Schema.",
  );
  reader.addUnreadable(node.source);
}

const modelFile: Part = {
  paths: [FILE],
  fields: [],
  read(reader) {
    const root = reader.config(FILE);
    if (!root) return;
    const parsed = ModelSchema.safeParse({
      sourceHarness: "json",
      native: [],
      ...root.record,
      components: [],
    });
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      const message = `${FILE} does not fit the model: ${issue?.path.join(".") || "its keys"}: ${issue?.message}.`;
      reader.report(
        "error",
        "invalid_model",
        root.source,
        message,
        "Check it against the model's JSON Schema.",
      );
      return;
    }
    reader.metadata = { ...parsed.data.metadata, name: reader.name };
    for (const node of root.at("components").items()) readComponent(reader, node);
    // Their files travel along, but no harness is given them: nothing here has read what they run.
    for (const item of parsed.data.native)
      reader.addNative({
        ...item,
        kind: `foreign-${item.kind.replace(/^foreign-/, "")}`,
        source: root.source,
      });
  },
};

const KINDS = ComponentSchema.options.map((schema) => ({
  kind: schema.shape.kind.value,
  fields: Object.keys(schema.shape),
}));

/** Every field is carried, since the manifest is the model itself. */
const carriers = KINDS.map(
  ({ kind, fields }): Part => ({
    kind,
    paths: [],
    fields,
    read: () => undefined,
    write(component, out) {
      for (const { key, line, restricts } of component.extras?.filter((extra) => !isIdle(component, extra)) ??
        []) {
        const why = `${key} has no neutral meaning, so the model lists it without its value.`;
        out.note(component, key, {
          code: "extra",
          outcome: "dropped",
          weakens: restricts,
          describes: onlyDescribes(key),
          why,
          line,
        });
      }
      if (component.kind !== "skill") return true;
      for (const resource of component.resources ?? []) {
        const file = out.input.tree.get(joinPath(component.folder ?? "", resource));
        if (file) out.copy(file);
      }
      return true;
    },
  }),
);

/** The model itself, as `harness.json`, beside the files that it refers to. */
export const json: Harness = {
  id: "json",
  title: "Skillcrib's harness.json",
  order: 920,
  facts: [],
  layouts: {
    plugin: {
      markers: [FILE],
      confirms: (tree) => /"schemaVersion"/.test(textAt(tree, FILE)),
      strict: true,
      manifest: {
        paths: [FILE],
        fields: ["version"],
        inert: ["schemaVersion", "metadata", "sourceHarness", "components", "native"],
        finish({ version }, { input: { model } }) {
          return {
            ...model,
            metadata: withoutUndefined({ ...model.metadata, version: String(version) }),
          } satisfies Model;
        },
      },
      parts: [modelFile, ...carriers],
    },
  },
};
