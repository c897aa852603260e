// A harness may put a plugin's name before those of its servers, agents and skills. In another form, another harness,
// or under another name for the plugin, whatever refers to them has to follow.
import type { Component, Hook } from "@/lib/core/model/schema";
import { escapeRegExp } from "@/lib/core/text/strings";
import { findInCode } from "../read/code-search";
import type { Writer } from "./writer";

/** One of the package's servers, as it stands in the names of its tools. */
export interface ServerNames {
  readonly name: string;
  readonly inSource: string;
  readonly inTarget: string;
}

/** Models take no other characters in a tool's name. */
export const toolSafe = (name: string) => name.replace(/[^\w-]/g, "_");

const anyOf = (texts: readonly string[]) =>
  texts.length === 0 ? "(?!)" : `(?:${texts.map(escapeRegExp).join("|")})`;

class NewNames {
  private readonly servers: readonly ServerNames[];
  private readonly renamedServers: ReadonlyMap<string, string>;
  private readonly plugin: string;
  private readonly prefix: { readonly from: string; readonly to: string };
  private readonly agents: ReadonlySet<string>;
  private readonly callable: ReadonlySet<string>;
  private readonly mcp;

  constructor(
    private readonly out: Writer,
    sourceHarness: string,
  ) {
    const { model, leftOut = [], manifests, layoutKind } = out.input;
    const [source, target] = [sourceHarness, out.harness.id].map((id) => out.hookDialectOf(id));
    const namesOf = (...kinds: Component["kind"][]) =>
      [...model.components, ...leftOut].flatMap(({ kind, name }) => (kinds.includes(kind) ? name : []));
    this.plugin = manifests[0]?.at("name").text ?? out.name;
    const before = (form = "") =>
      layoutKind === "plugin" ? form.replace("{plugin}", () => this.plugin) : "";
    const isPlugin = out.layoutKind === "plugin" && !out.layout.bare;
    const after = (form = "") => (isPlugin ? form.replace("{plugin}", out.name) : "");

    this.mcp = source?.mcp && { from: source.mcp, to: target?.mcp ?? source.mcp };
    this.servers = namesOf("mcp").map((name) => ({
      name: toolSafe(name),
      inSource: toolSafe(before(source?.pluginPrefixes?.server) + name),
      inTarget: toolSafe(after(target?.pluginPrefixes?.server) + name),
    }));
    const renamed = this.servers.filter(
      ({ inSource, inTarget }) => inSource !== inTarget || this.mcp?.from.prefix !== this.mcp?.to.prefix,
    );
    this.renamedServers = new Map(renamed.map(({ inSource, inTarget }) => [inSource, inTarget]));

    // Where the target's way is not known, a name keeps the form that it had.
    const from = before(source?.pluginPrefixes?.component);
    const form = target?.pluginPrefixes ?? (from ? source?.pluginPrefixes : undefined);
    this.prefix = { from, to: after(form?.component) };
    this.agents = new Set(namesOf("agent"));
    this.callable = new Set(namesOf("agent", "skill", "command"));
  }

  /** What the target calls the agent, skill or command that the source calls `written`. */
  of(written: string, kind: "agent" | "skill"): string {
    const { from, to } = this.prefix;
    const name = written.slice(from.length);
    // A skill is found by its bare name in a plugin too.
    const known = from === "" ? kind === "agent" && this.agents.has(name) : this.callable.has(name);
    return known && written.startsWith(from) ? to + name : written;
  }

  /** Prose or a matcher, with the new names. */
  inText(text: string): string {
    const named = this.withComponentNames(text);
    const { mcp } = this;
    if (!mcp?.from.prefix || this.renamedServers.size === 0) return named;
    const { prefix, separator } = mcp.from;
    const servers = anyOf([...this.renamedServers.keys()].sort((a, b) => b.length - a.length));
    const tool = new RegExp(String.raw`\b${prefix}(${servers})(?:(${separator})|(?![\w-]))`, "g");
    return named.replace(
      tool,
      (_, server: string, more?: string) =>
        mcp.to.prefix + this.renamedServers.get(server) + (more ? mcp.to.separator : ""),
    );
  }

  private withComponentNames(text: string): string {
    const { from, to } = this.prefix;
    if (from === to || !text.includes(from || "subagent_type")) return text;
    const start =
      from === "" ? String.raw`(?<=subagent_type["']? ?[=:] ?["'\x60]?)` : String.raw`(?<![\w:-])`;
    const mention = new RegExp(String.raw`${start}${escapeRegExp(from)}[\w-]+(?::[\w-]+)*`, "g");
    return text.replace(mention, (name) => this.of(name, "agent"));
  }

  /** The servers as a hook knows them. One that speaks only of a server's bare name is told that name. */
  serversFor(hook: Hook): ServerNames[] {
    const mentions = (server: string) => {
      const name = new RegExp(escapeRegExp(`${this.mcp?.from.prefix}${server}`));
      return name.test(hook.matcher ?? "") || findInCode(hook, this.out.input.tree, name) !== undefined;
    };
    return this.servers.map((server) =>
      mentions(server.name) && !mentions(server.inSource) ? { ...server, inSource: server.name } : server,
    );
  }

  /** A matcher over the names of agents, with the new names. */
  inAgentMatcher(matcher: string): string {
    return matcher.replace(/[\w:-]+/g, (name) => this.of(name, "agent"));
  }

  /** Whether a hook tells the package's tools apart in a way that `inText` cannot follow: by a pattern, or in code. */
  needsOldToolNames(hook: Hook): boolean {
    if (!this.mcp || this.renamedServers.size === 0 || !/tool|permission/.test(hook.event)) return false;
    const { prefix, separator } = this.mcp.from;
    const old = [...this.renamedServers.keys()];
    const plain = new RegExp(String.raw`${prefix}(?:[\w-]+?${separator}|\.[*+])`, "g");
    const telling = new RegExp(
      anyOf([prefix, "plugin", this.plugin, ...this.servers.map(({ name }) => name)]),
    );
    const inPlugin = this.servers.flatMap(({ name, inSource }) =>
      inSource === name ? [] : inSource.slice(0, -name.length),
    );
    const inCode = new RegExp(anyOf([...old.map((server) => prefix + server), ...inPlugin]));
    return (
      telling.test(hook.matcher?.replace(plain, "") ?? "") ||
      findInCode(hook, this.out.input.tree, inCode) !== undefined
    );
  }

  /** Notes a hook whose code looks for an agent or a skill by a name that it no longer has. */
  noteOldNamesInCode(hook: Hook): void {
    const { from, to } = this.prefix;
    if (from === to) return;
    const names = anyOf([...(from === "" ? this.agents : this.callable)].map((name) => from + name));
    const found = findInCode(hook, this.out.input.tree, new RegExp(`(?<=["'])${names}(?=["'])`));
    if (!found) return;
    this.out.note(hook, "names", {
      outcome: "unknown",
      weakens: hook.canBlock,
      why: `${found.path ?? "The command"} looks for ${found.text}, which is named ${this.of(found.text, "agent")} here.`,
      fix: "Have it accept the name with and without the plugin's name before it.",
    });
  }
}

const known = new WeakMap<Writer, Map<string, NewNames>>();

/** The names in a bundle, for a component that was written for `harness`. */
export function newNames(out: Writer, { harness }: Pick<Component, "harness">): NewNames {
  const byHarness = known.get(out) ?? new Map<string, NewNames>();
  const names = byHarness.get(harness) ?? new NewNames(out, harness);
  known.set(out, byHarness.set(harness, names));
  return names;
}

export function noteOldToolNames(out: Writer, hook: Hook): void {
  out.note(hook, "matcher", {
    code: "names",
    outcome: "unknown",
    weakens: hook.canBlock,
    why: "The package's MCP tools have other names here, which this hook may not recognise.",
    fix: "List the tools by their full names in the matcher, and do not test their names in the script.",
  });
}
