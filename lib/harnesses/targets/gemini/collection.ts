import { baseName, FileSet, joinPath, parentOf, resolvePath } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Agent, Component, Skill } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, mapTexts, stringifyData } from "@/lib/core/text/data-formats";
import { joinFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText, escapeRegExp } from "@/lib/core/text/strings";
import type {
  Extension,
  MergedCollection,
  MergedPlugin,
  NameInPlugin,
  PluginPart,
} from "@/lib/harnesses/kit/extension";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { withRenamedServers } from "@/lib/harnesses/kit/hook-adapter/script";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { recordOf, UNLIMITED } from "@/lib/harnesses/kit/read/file-contents";
import type { Reading } from "@/lib/harnesses/kit/read/reading";
import { readLayout } from "@/lib/harnesses/kit/read-layout";
import { stampedManifest } from "@/lib/harnesses/kit/write/version-stamp";
import { EXTENSION_PATH } from "./formats";
import { CONTEXT, HOOKS, MANIFEST, pluginLayout } from "./plugin";

// Each plugin is copied whole to `plugins/<name>/`, where its scripts find each other as before.
// What Gemini CLI looks for at fixed paths is also copied to those paths, under its name in the collection.

const NAMED_KINDS: Partial<Record<Component["kind"], string>> = {
  skill: "skill",
  command: "command",
  agent: "agent",
  mcp: "server",
};

function nameOf({ kind, name }: Component): NameInPlugin | undefined {
  const named = NAMED_KINDS[kind];
  return named === undefined ? undefined : { kind: named, name };
}

/** What one plugin adds to the extension's manifest and hooks. */
interface Declared extends Record<"excludeTools" | "settings" | "themes" | "plan", unknown[]> {
  readonly contextFileName: string[];
  readonly servers: [name: string, server: unknown][];
  readonly hooks: [event: string, groups: unknown[]][];
}

/** One plugin, as it is seen from the collection's extension. */
class Member {
  private readonly folder: string;
  private readonly manifest: ConfigNode | undefined;
  private readonly renamedServers: (readonly [own: string, served: string])[];

  constructor(
    private readonly plugin: MergedPlugin,
    private readonly reading: Reading,
    private readonly extensionName: string,
  ) {
    this.folder = `plugins/${plugin.name}`;
    this.manifest = reading.manifests[0];
    this.renamedServers = reading.model.components
      .filter(({ kind }) => kind === "mcp")
      .map((server) => [server.name, this.servedName(server)] as const)
      .filter(([own, served]) => own !== served);
  }

  part(): PluginPart {
    const listed = (key: string) => [this.declared(key) ?? []].flat();
    const declared: Declared = {
      contextFileName: this.contextFiles().map((path) => `${this.folder}/${path}`),
      excludeTools: listed("excludeTools"),
      settings: listed("settings"),
      themes: listed("themes"),
      plan: listed("plan"),
      servers: this.servers(),
      hooks: this.hooks(),
    };
    const skills = this.reading.model.components.filter(({ kind }) => kind === "skill");
    const folders = [this.folder, ...skills.map((skill) => `skills/${this.servedName(skill)}`)];
    return { files: this.files(), folders, declared };
  }

  servedName(component: Component): string {
    const own = nameOf(component);
    return own ? this.plugin.servedName(own) : component.name;
  }

  /** Points paths at the plugin's folder, and tool names at its servers' served names. */
  relocate = (text: string): string => {
    const installed = escapeRegExp(
      `.gemini/extensions/${this.manifest?.at("name").text ?? this.plugin.name}`,
    );
    const moved = text
      .replaceAll(EXTENSION_PATH, () => `${EXTENSION_PATH}/${this.folder}`)
      .replace(
        new RegExp(`${installed}(?![\\w-])`, "g"),
        `.gemini/extensions/${this.extensionName}/${this.folder}`,
      );
    return this.renamedServers.reduce((result, [own, served]) => {
      const mention = new RegExp(
        `(\\bmcp_)${escapeRegExp(own)}(?=_)|(\\bmcp:|mcpName *= *["'])${escapeRegExp(own)}(?=[/"'])`,
        "g",
      );
      return result.replace(mention, (_, inName = "", inRule = "") => inName + inRule + served);
    }, moved);
  };

  private relocated(file: TreeFile, path: string): TreeFile {
    return makeFile(path, this.relocate(cleanText(file.bytes)), file.mode);
  }

  /** A list or map of the manifest, relocated. */
  declared(key: string): unknown {
    return mapTexts(this.manifest?.at(key).value, this.relocate);
  }

  contextFiles(): string[] {
    const named = this.manifest?.at("contextFileName").items() ?? [];
    const paths =
      named.length > 0 ? named.flatMap(({ text }) => resolvePath("", text ?? "..") ?? []) : [CONTEXT];
    return paths.filter((path) => this.reading.tree.get(path));
  }

  servers(): [string, unknown][] {
    const servers = this.declared("mcpServers");
    const served = new Map(this.renamedServers);
    const isRead = (name: string) =>
      this.reading.model.components.some((c) => c.kind === "mcp" && c.name === name);
    return Object.entries(isRecord(servers) ? servers : {})
      .filter(([name]) => isRead(name))
      .map(([name, server]) => [served.get(name) ?? name, server]);
  }

  hooks(): [event: string, groups: unknown[]][] {
    const { hooks } = recordOf(this.reading.tree.get(HOOKS), UNLIMITED) ?? {};
    return Object.entries(isRecord(hooks) ? hooks : {}).flatMap(([event, value]) =>
      Array.isArray(value) ? [[event, value.map((group) => mapTexts(group, this.relocate))]] : [],
    );
  }

  files(): TreeFile[] {
    const { tree, model } = this.reading;
    const context = this.contextFiles();
    const whole = tree.files.map((file) => {
      const path = `${this.folder}/${file.path}`;
      if (this.renamedServers.length > 0 && file.path.startsWith(".skillcrib/hooks-for-")) {
        // The hook adapter watches tools by their served names, and tells its hooks their own.
        const script = withRenamedServers(this.relocate(cleanText(file.bytes)), this.renamedServers);
        return makeFile(path, script, file.mode);
      }
      return context.includes(file.path) ? this.relocated(file, path) : { ...file, path };
    });
    const policies = tree
      .under("policies")
      .filter(({ path }) => parentOf(path) === "policies" && path.endsWith(".toml"))
      .map((file) => this.relocated(file, `policies/${this.plugin.name}--${baseName(file.path)}`));
    return [...whole, ...policies, ...model.components.flatMap((component) => this.filesOf(component))];
  }

  private filesOf(component: Component): TreeFile[] {
    const name = this.servedName(component);
    const file = this.reading.tree.get(component.source.path);
    if (component.kind === "skill") return this.skillFiles(component, name);
    if (component.kind === "agent") return [this.document(component, `agents/${safePath(name)}.md`, name)];
    if (component.kind !== "command" || !file) return [];
    return [this.relocated(file, `commands/${name.split(":").map(safePath).join("/")}.toml`)];
  }

  private document(component: Skill | Agent, path: string, name: string, ending = ""): TreeFile {
    const { node, body = "" } = this.reading.originals.get(component.source) ?? {};
    const keys = mapTexts({ ...node?.record, name }, this.relocate) as DataRecord;
    return makeFile(path, joinFrontmatter(keys, this.relocate(body + ending)));
  }

  private skillFiles(skill: Skill, name: string): TreeFile[] {
    const { folder = "", resources = [], body } = skill;
    const ending = body.includes("../")
      ? `\nPaths that start with \`../\` lead from \`${EXTENSION_PATH}/${folder}/\`.\n`
      : "";
    const copies = resources.flatMap((resource) => {
      const file = this.reading.tree.get(joinPath(folder, resource));
      return file ? { ...file, path: `skills/${name}/${resource}` } : [];
    });
    return [this.document(skill, `skills/${name}/SKILL.md`, name, ending), ...copies];
  }
}

/** An agent's name is its author's text, and a file's name must stay one. */
function safePath(name: string): string {
  return name.replace(/[^\w.-]|^\./g, (character) => `_${character.codePointAt(0)?.toString(16)}`);
}

function mergedManifest({ name, description }: MergedCollection, members: readonly Declared[]): DataRecord {
  const listed = (key: keyof Declared) => members.flatMap((member): unknown[] => member[key]);
  const variableOf = (setting: unknown) => (isRecord(setting) ? setting.envVar : undefined);
  const lists = {
    contextFileName: listed("contextFileName"),
    excludeTools: [...new Set(listed("excludeTools"))],
    settings: [...new Map(listed("settings").map((setting) => [variableOf(setting), setting])).values()],
    themes: listed("themes"),
  };
  const [plan] = listed("plan");
  return {
    name,
    description,
    ...Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0)),
    ...(plan !== undefined && { plan }),
    mcpServers: Object.fromEntries(members.flatMap((member) => member.servers)),
  };
}

function mergedHooks(members: readonly Declared[]): TreeFile[] {
  const events = new Map<string, unknown[]>();
  for (const [event, groups] of members.flatMap((member) => member.hooks)) {
    events.set(event, [...(events.get(event) ?? []), ...groups]);
  }
  return events.size === 0
    ? []
    : [makeFile(HOOKS, stringifyData({ hooks: Object.fromEntries(events) }, "json"))];
}

/** A whole collection as one extension, since Gemini CLI has no marketplace. */
export function collectionAsExtension(harness: Harness): Extension {
  const read = (files: readonly TreeFile[]) =>
    readLayout(
      { name: "plugin", tree: new FileSet(files), limits: UNLIMITED },
      harness,
      "plugin",
      pluginLayout,
    );
  return {
    namesIn: (files) => read(files).model.components.flatMap((component) => nameOf(component) ?? []),
    partOf: (plugin, extensionName) => new Member(plugin, read(plugin.files), extensionName).part(),
    commonFiles(whole) {
      const members = whole.parts.map(({ declared }) => declared as Declared);
      const hooks = mergedHooks(members);
      const manifest = mergedManifest(whole, members);
      const stamped = (version: string) =>
        makeFile(MANIFEST, stringifyData({ ...manifest, version }, "json"));
      const others = [...whole.parts.flatMap(({ files }) => files), ...hooks];
      return [...hooks, stampedManifest(others, "1.0.0", stamped)];
    },
  };
}
