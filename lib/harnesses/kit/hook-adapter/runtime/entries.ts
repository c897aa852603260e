/** For a harness that runs commands: `node adapter.mjs <number of the hook>`. */
export const COMMAND_ENTRY = `
// ---- The command: its argument is the hook's place in HOOKS ----

const chunks = [];
for await (const chunk of process.stdin) chunks.push(chunk);
const output = await adapt(HOOKS[process.argv[2]], parseObject(Buffer.concat(chunks).toString()));
// Always an object and always exit code 0, since harnesses disagree on what anything else means.
console.log(JSON.stringify(output));
`;

/** For an entry that is given whole events. Its dialect answers in the shapes of `PLUGIN_ANSWERS`. */
export const RUN_HOOKS = `
// Runs the hooks of an event in order, up to the first denial. A rewrite changes input.args.
async function runHooks(event, input, tell) {
  const context = [];
  let ask;
  for (const hook of HOOKS.filter((candidate) => candidate.event === event)) {
    const answer = await adapt(hook, input);
    if (answer.notice) await tell(answer.notice);
    if (answer.deny) return { deny: answer.deny, context };
    if (answer.args) Object.assign(input.args, answer.args);
    if (answer.context) context.push(answer.context);
    ask ??= answer.ask;
  }
  return { ask, context };
}
`;

/** For OpenCode, which loads the adapter as a plugin and treats a thrown error as a denial. */
export const PLUGIN_ENTRY = String.raw`${RUN_HOOKS}
// ---- The plugin ----

export const AdaptedHooks = async ({ client, directory }) => {
  const unstarted = new Set();
  const subagents = new Set();
  const contextByCall = new Map();

  const fire = (event, input) => runHooks(event, { ...input, directory }, tell);

  async function tell(message) {
    // An unattended run has no screen for a toast, and hides the text of a thrown error.
    if (process.argv.includes("run")) console.error(message);
    await Promise.allSettled([
      client.app.log({ body: { service: PACKAGE, level: "warn", message } }),
      client.tui.showToast({ body: { variant: "warning", message } }),
    ]);
  }

  return {
    async event({ event: { type, properties } }) {
      if (type === "session.created") (properties.info.parentID ? subagents : unstarted).add(properties.info.id);
      if (type === "session.idle" && !subagents.has(properties.sessionID)) await fire("stop", properties);
    },

    async "chat.message"({ sessionID }, { message, parts }) {
      if (subagents.has(sessionID)) return;
      const prompt = parts.flatMap((part) => part.text ?? []).join("\n");
      const { deny, context } = await fire("prompt", { sessionID, prompt });
      if (deny) {
        await tell(deny);
        throw new Error(deny);
      }
      if (unstarted.delete(sessionID)) {
        context.unshift(...(await fire("session-start", { sessionID, trigger: "startup" })).context);
      }
      if (context.length === 0) return;
      const id = (parts.at(-1)?.id ?? "prt") + "_" + PACKAGE;
      parts.push({ id, sessionID, messageID: message.id, type: "text", synthetic: true, text: context.join("\n") });
    },

    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const { deny, context } = await fire("before-tool", { tool, sessionID, args });
      if (deny) throw new Error(deny);
      if (context.length > 0) contextByCall.set(callID, context);
    },

    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      const { deny, context } = await fire("after-tool", { tool, sessionID, args, result: result.output });
      const text = [contextByCall.get(callID) ?? [], context, deny ?? []].flat().join("\n");
      contextByCall.delete(callID);
      if (text === "") return;
      // An MCP tool's result is a list of parts.
      if (Array.isArray(result.content)) result.content.push({ type: "text", text });
      else result.output += "\n\n" + text;
    },
  };
};
`;
