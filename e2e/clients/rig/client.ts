import { cp } from "node:fs/promises";
import path from "node:path";
import { type ModelRequest, startScriptedModel } from "@/cli/verify/scripted-model";
import { type Agent, settingsFiles, type ToolCall } from "@/lib/harnesses/kit/driver";
import { toolOrSkip } from "@/test/tools";
import type { Driver } from "./driver";
import {
  createSandbox,
  type Ran,
  type RunOptions,
  type Sandbox,
  type SandboxOptions,
  writeFiles,
} from "./sandbox";

/** Options for a test that starts a client: its time may include a first download. */
export const REAL_CLIENT = { timeout: 10 * 60_000 };

/** One thing that the scripted model does. A string is a shell command; files are relative to the project. */
export type Step = string | { write: string; content: string } | { read: string } | ToolCall;

export type Turn = Ran & {
  requests: ModelRequest[];
  /** Everything that the model was sent, as JSON text to search. */
  sentToModel: string;
};

export type Client = {
  sandbox: Sandbox;
  /** Runs the program with these arguments. Throws if it fails. */
  run(args: string[], options?: RunOptions): Promise<Ran>;
  /** Runs shell text as a user would paste it. Throws at the first line that fails. */
  paste(snippet: string, options?: RunOptions): Promise<Ran>;
  skills(): Promise<string[]>;
  /** Text to search, which holds the description of each skill that the program loads. */
  descriptions(): Promise<string>;
  /** Runs one turn, in which the model takes these steps. Throws if the turn ends early. */
  turn(steps?: Step[], prompt?: string, options?: RunOptions): Promise<Turn>;
  installPlugin(folder: string, name: string): Promise<void>;
};

/** What the rig needs from a test runner. Vitest's context fits as it is. */
export type RunningTest = { skip(why: string): never; onTestFinished(cleanUp: () => unknown): void };

export type ClientOptions = Partial<Omit<SandboxOptions, "programs">>;

/** Where the driver's pinned programs lie, by name. Skips the test if one cannot be installed. */
export async function programsOf(test: RunningTest, driver: Driver): Promise<Record<string, string>> {
  const programs: Record<string, string> = {};
  for (const [name, tool] of Object.entries(driver.programs)) {
    programs[name] = (await toolOrSkip(tool)) ?? test.skip(`${tool.package} cannot be installed`);
  }
  return programs;
}

/** A fresh user of the real program, for the length of one test. Skips if it cannot be installed. */
export async function startClient(
  test: RunningTest,
  driver: Driver,
  options: ClientOptions = {},
): Promise<Client> {
  const programs = await programsOf(test, driver);
  const model = await startScriptedModel();
  test.onTestFinished(model.stop);
  const { env, home = {} } = driver.setUp(model.url);
  const sandbox = await createSandbox({
    ...options,
    programs,
    ports: [model.port, ...(options.ports ?? [])],
    env: { ...deadEnds(model.url, options.hostNames), ...env, ...options.env },
  });
  test.onTestFinished(sandbox.dispose);
  await writeFiles(sandbox.home, settingsFiles(home));

  async function turn(steps: Step[] = [], prompt = "go", given?: RunOptions): Promise<Turn> {
    const { agent } = driver;
    if (!agent) throw new Error(`${driver.command} runs no turns.`);
    const { requests, unplayed } = model.script(steps.map((step) => toolCall(agent, sandbox.project, step)));
    const ran = await client.run(agent.turnArguments(prompt), given);
    if (unplayed.length > 0) {
      throw new Error(`The turn ended before ${JSON.stringify(unplayed)}:\n${ran.stdout}\n${ran.stderr}`);
    }
    return { ...ran, requests, sentToModel: JSON.stringify(requests) };
  }

  function lacks(what: string): never {
    throw new Error(`The rig cannot ${what} of ${driver.command}.`);
  }

  const client: Client = {
    sandbox,
    run: (args, given) => sandbox.run([driver.command, ...args], given),
    paste: (snippet, given) => sandbox.run(["bash", "-e", "-c", snippet], given),
    skills: async () => (await (driver.listSkills ?? lacks("list the skills"))(client)).sort(),
    descriptions: async () => driver.describeSkills?.(client) ?? (await turn()).sentToModel,
    turn,
    installPlugin: (folder, name) =>
      (driver.installPlugin ?? lacks("install a plugin"))(client, folder, name),
  };
  return client;
}

/** Puts a plugin in a marketplace of its own and adds that. Returns the id to install it by. */
export async function addLocalMarketplace(client: Client, folder: string, name: string): Promise<string> {
  const marketplace = `local-${name}`;
  const root = await writeFiles(path.join(client.sandbox.root, marketplace), {
    ".claude-plugin/marketplace.json": {
      name: marketplace,
      owner: { name: "tests" },
      plugins: [{ name, source: `./${name}` }],
    },
  });
  await cp(folder, path.join(root, name), { recursive: true });
  await client.run(["plugin", "marketplace", "add", root]);
  return `${name}@${marketplace}`;
}

function toolCall(agent: Agent, project: string, step: Step): ToolCall {
  if (typeof step === "string") return agent.shell(step);
  if ("write" in step) return agent.write(path.join(project, step.write), step.content);
  if ("read" in step) return agent.read(path.join(project, step.read));
  return step;
}

/**
 * Sends outside traffic to the scripted model, which refuses it at once. That spares the wait for
 * retries, and is the only fence on a machine without namespaces.
 */
function deadEnds(modelUrl: string, hostNames: string[] = []): Record<string, string> {
  return {
    HTTPS_PROXY: modelUrl,
    NO_PROXY: ["127.0.0.1", "localhost", ...hostNames].join(","),
    npm_config_registry: `${modelUrl}/npm/`,
    npm_config_fetch_retries: "0",
  };
}
