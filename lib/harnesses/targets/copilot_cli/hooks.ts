import { joinPath } from "@/lib/core/files/file-set";
import { ROOT } from "@/lib/core/model/placeholders";
import type { Hook } from "@/lib/core/model/schema";
import { duration, template, templateMap } from "@/lib/harnesses/kit/fields/codecs";
import { DOLLAR_ENV, type Syntax, shellVariable, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import { repairHook } from "@/lib/harnesses/kit/parts/hook-repairs";
import { type HookFormat, hooksPart, readHooks } from "@/lib/harnesses/kit/parts/hooks";
import { type ConfigLocation, sections } from "@/lib/harnesses/kit/read/locations";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { claudeFormats } from "../claude/formats";

function shellSyntax(inPlugin: boolean): Syntax {
  const project = shellVariable("COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR");
  if (!inPlugin) return { project, home: word("${HOME}", "$HOME", "~") };
  return {
    project,
    root: shellVariable("PLUGIN_ROOT", "COPILOT_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"),
    data: shellVariable("COPILOT_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"),
  };
}

/** `bash` wins over `command`, which is for any system. The first key is the one that is written. */
function hookFormat(inPlugin: boolean, commandKeys: readonly [string, string]): HookFormat {
  const syntax = shellSyntax(inPlugin);
  return {
    events: {
      sessionStart: "session-start",
      sessionEnd: "session-end",
      userPromptSubmitted: "prompt",
      preToolUse: "before-tool",
      postToolUse: "after-tool",
      postToolUseFailure: "tool-failed",
      permissionRequest: "permission",
      agentStop: "stop",
      subagentStart: "subagent-start",
      subagentStop: "subagent-stop",
      preCompact: "before-compact",
      notification: "notification",
    },
    flat: true,
    fileKeys: { version: 1 },
    tools: {
      builtin: {
        shell: ["bash", "powershell"],
        read: ["view"],
        write: ["create", "apply_patch"],
        edit: ["edit", "apply_patch"],
        grep: ["grep", "rg"],
        glob: ["glob"],
        fetch: ["web_fetch"],
        "web-search": ["web_search"],
        agent: ["task"],
        skill: ["skill"],
      },
    },
    handlers: { command: "command", http: "http", prompt: "prompt" },
    fields: {
      command: template(commandKeys, syntax),
      windowsCommand: template("powershell", syntax),
      cwd: template("cwd", { root: syntax.root }),
      env: templateMap("env", { env: DOLLAR_ENV }),
      url: template("url", {}),
      headers: templateMap("headers", { env: DOLLAR_ENV }),
      prompt: template("prompt", {}),
      timeoutMs: duration(["timeoutSec", "timeout"], "seconds"),
    },
  };
}

/** A plugin's hooks start in the plugin's folder, and a project's in the project. */
function inSameFolder(hook: Hook, out: Writer): Hook {
  const fromPlugin = out.input.layoutKind === "plugin";
  const moves =
    out.input.model.sourceHarness === out.harness.id && fromPlugin !== (out.layoutKind === "plugin");
  if (!moves || hook.harness !== out.harness.id || /^[/{]/.test(hook.cwd ?? "")) return hook;
  if (fromPlugin) return { ...hook, cwd: joinPath(ROOT, hook.cwd ?? "") };
  const why = "Copilot CLI starts a plugin's hook in the plugin's folder, not in the project.";
  out.note(hook, "cwd", { code: "start", outcome: "unknown", weakens: hook.canBlock, why });
  return hook;
}

export function copilotHooksPart(location: ConfigLocation, inPlugin: boolean): Part<Hook> {
  const forBash = hookFormat(inPlugin, ["bash", "command"]);
  const forAnySystem = hookFormat(inPlugin, ["command", "bash"]);
  const claude = claudeFormats(inPlugin).hooks;
  const claudeStyle = { ...claude, fields: { ...claude.fields, ...forBash.fields } };
  return {
    ...hooksPart(location, forAnySystem),
    // Its HTTP hooks get another body, and its prompt hooks submit a prompt rather than judge a call.
    accepts: (hook, out) => hook.handler === "command" || hook.harness === out.harness.id,
    read(reader) {
      for (const events of sections(reader, location, true)) {
        for (const [name, handlers] of events.entries()) {
          // Under Claude Code's event names, Copilot CLI talks to a hook much as Claude Code does.
          const speaksClaude = Object.hasOwn(claude.events, name);
          const before = reader.components.length;
          readHooks(reader, events.with({ [name]: handlers.value }), speaksClaude ? claudeStyle : forBash);
          if (speaksClaude) for (const hook of reader.components.slice(before)) hook.harness = "claude";
        }
      }
    },
    write(hook, out) {
      const keepsKey = hook.harness === out.harness.id && out.original(hook)?.keys?.command === "bash";
      return (
        hooksPart(location, keepsKey ? forBash : forAnySystem).write?.(inSameFolder(hook, out), out) ?? false
      );
    },
    repair(hook, out) {
      // It takes handlers with and without a group around them.
      repairHook(hook, hook.harness === out.harness.id ? forBash : { ...claudeStyle, flat: true }, out);
      const watchesFiles = hook.tools?.some((tool) => ["read", "write", "edit"].includes(tool)) ?? true;
      if (hook.harness === out.harness.id || hook.event !== "before-tool" || !watchesFiles) return;
      out.note(hook, "protocol", {
        outcome: "unknown",
        weakens: hook.canBlock,
        why: "Under PreToolUse, Copilot CLI sends a file as `path`. A guard that reads `file_path` sees nothing.",
        fix: "Read both keys, or remove the Copilot manifest to have the hook adapted.",
      });
    },
  };
}
