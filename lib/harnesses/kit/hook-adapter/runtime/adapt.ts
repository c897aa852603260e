export const IMPORTS = `import { spawn } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
`;

/** The adapter from end to end, and the small functions that its parts share. */
export const ADAPT = `
// ---- One hook, from end to end ----

const guards = (hook) => hook.event === "before-tool" || hook.event === "permission";
const label = (hook) => "The hook " + hook.name + " of " + PACKAGE;

// Takes the host's input and returns the host's answer. A guard that cannot answer denies.
async function adapt(hook, input) {
  try {
    return writeAnswer(hook, await consult(hook, input));
  } catch (error) {
    const why = label(hook) + " could not run: " + error.message;
    return writeAnswer(hook, guards(hook) || hook.failClosed ? { deny: why } : { notice: why });
  }
}

async function consult(hook, input) {
  if (!input) throw new Error(HOST.title + " sent no JSON object");
  const source = SOURCES[hook.writtenFor];
  const fields = readFields(HOST, hook.event, input);
  fields.cwd ??= fields.project ?? process.cwd();
  const deadline = Date.now() + hook.timeoutMs;

  async function ask(more) {
    const places = placesFor(source, hook, fields);
    const env = environmentFor(source, hook, places);
    const cwd = path.resolve(fields.cwd, fill(hook.cwd ?? ".", env));
    const spelled = writeFields(source, hook.event, { ...fields, project: places.project, ...more });
    // In its own harness a hook gets the input as it came, but for the tool's name.
    const whole = source.title === HOST.title ? { ...input, [source.stdin.toolName[0]]: more.toolName } : spelled;
    return readAnswer(hook, source, await run(hook, { input: whole, env, cwd, deadline }));
  }

  if (!guards(hook) && !hook.event.includes("tool")) return matches(hook, fields.trigger) ? ask({}) : {};

  const calls = readCalls(hook, source, fields);
  const answers = [];
  for (const call of calls) {
    answers.push(wantsCall(hook, source, call) ? await ask(toolFields(source, call)) : {});
    if (answers.at(-1).deny) break;
  }
  const answer = combine(answers);
  if (!answer.rewrite) return answer;
  const rewrite = rewriteForHost(source, calls, answer.rewrite);
  return rewrite ? { ...answer, rewrite } : { deny: answer.deny ?? cannotRewrite(hook) };
}

function isObject(value) {
  return typeof value === "object" && value !== null;
}

function parseObject(text) {
  try {
    const value = JSON.parse(text.trim());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function get(object, place) {
  return place.split(".").reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), object);
}

function set(object, place, value) {
  if (value === undefined) return;
  const [key, ...deeper] = place.split(".");
  if (deeper.length === 0) object[key] = value;
  else set((object[key] ??= deeper[0] === "0" ? [] : {}), deeper.join("."), value);
}
`;
