import { mkdir, open } from "node:fs/promises";
import { messageOf } from "@/lib/core/errors";
import { fillPlaceholders, type PlaceholderKind } from "@/lib/core/model/placeholders";
import type { McpServer } from "@/lib/core/model/schema";
import { counted } from "@/lib/core/text/counted";
import type { Check } from "@/lib/core/verify/checks";
import { LOAD_CHECK_FOLDERS } from "@/lib/harnesses/verify/verifiers";
import { probe } from "../project/probe";
import type { ScratchHome } from "./scratch-home";

const STDERR_BYTES = 8192;

export interface ServerTrial {
  readonly scratch: ScratchHome;
  /** The package's folder, inside the throwaway one. */
  readonly root: string;
  readonly seconds: number;
  /** All that the harness sent to the model, if it ran a turn. */
  readonly sentToModel?: string;
}

/** The server's command with its placeholders filled in, and the names of the values that only a user has. */
function launchOf(
  { command = "", args = [], env = {}, cwd = "" }: McpServer,
  { scratch, root }: ServerTrial,
) {
  const folders: Partial<Record<PlaceholderKind, string>> = { ...LOAD_CHECK_FOLDERS, root, data: "data" };
  const missing = new Set<string>();
  const fill = (text: string) =>
    fillPlaceholders(text, ({ kind, value }) => {
      const folder = folders[kind];
      if (folder) return scratch.locate(folder);
      const [name = "", fallback] = value.split(":-");
      const known = (kind === "env" ? scratch.env[name] : undefined) ?? fallback;
      if (known === undefined) missing.add(name || kind);
      return known ?? "";
    });
  const variables = Object.entries({ ...scratch.env, ...env }).map(([name, text = ""]) => [name, fill(text)]);
  const launch = {
    command: fill(command),
    args: args.map(fill),
    cwd: fill(cwd),
    env: Object.fromEntries(variables),
  };
  return { launch, missing: [...missing] };
}

/** Harnesses put the server's name before each tool's, or group its tools under it, and change odd characters. */
function isOffered(server: string, tool: string, sentToModel: string): boolean {
  const loosely = (name: string) => name.replace(/[^a-z0-9]/gi, ".");
  const [group, own] = [loosely(server), loosely(tool)];
  const joined = new RegExp(`${group}[_.-]+${own}`, "i").test(sentToModel);
  return (
    joined ||
    (new RegExp(`"name":"mcp[^"]*${group}`).test(sentToModel) && sentToModel.includes(`"name":"${tool}"`))
  );
}

/** Starts a server by the bundle's command, and asks it for its tools. */
export async function checkServer(server: McpServer, trial: ServerTrial): Promise<Check> {
  const { scratch, seconds, sentToModel } = trial;
  const about = { kind: "server", name: server.name } as const;
  if (server.transport !== "stdio")
    return { ...about, result: "unproven", summary: "not asked: it runs elsewhere" };

  const { launch, missing } = launchOf(server, trial);
  await mkdir(scratch.locate("data"), { recursive: true });
  const log = await open(scratch.locate("server-stderr"), "w+");
  try {
    const root = scratch.locate(LOAD_CHECK_FOLDERS.project);
    const listed = await probe(launch, { root, env: scratch.env, timeoutMs: seconds * 1000, stderr: log.fd });
    const tools = listed.tools.map(({ name }) => name);
    const summary = `started and listed ${counted(tools.length, "tool")}`;
    const isUnseen =
      tools.length > 0 && !tools.some((tool) => isOffered(server.name, tool, sentToModel ?? ""));
    return isUnseen
      ? {
          ...about,
          tools,
          result: "unproven",
          summary: `${summary}, but the harness was not seen to offer any to the model`,
        }
      : { ...about, tools, result: "passed", summary };
  } catch (error) {
    const { buffer, bytesRead } = await log.read(Buffer.alloc(STDERR_BYTES), 0, STDERR_BYTES, 0);
    const stderr = buffer.toString("utf8", 0, bytesRead);
    return missing.length > 0
      ? { ...about, stderr, result: "unproven", summary: `did not start without ${missing.join(", ")}` }
      : { ...about, stderr, result: "failed", summary: `listed no tools: ${messageOf(error)}` };
  } finally {
    await log.close();
  }
}
