import { messageOf } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import { type AgentsServer, activeServers } from "@/lib/harnesses";
import { ownerOf, serverRuns } from "../sources/project/servers";
import type { SyncOptions } from "../sources/source";
import { agreesTo, unconfirmed } from "../sync/consent";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import { readInstallRecord } from "../writes";
import { projectIn } from "./change";
import { requireServers } from "./mcp-edit";
import { prepareServer } from "./readiness";

interface CheckOptions extends SyncOptions {
  readonly runtime?: boolean;
  readonly timeout: number;
}

interface Checked {
  readonly name: string;
  readonly status: "ok" | "skipped" | "failed";
  readonly message?: string;
  readonly protocol?: string;
  readonly tools?: readonly { readonly name: string; readonly tokens: number }[];
  readonly tokens?: number;
}

/** A server's error may quote what it was sent. */
function masked(message: string, { env, headers, url }: AgentsServer): string {
  const values = [url ?? "", ...Object.values({ ...env, ...headers }).flatMap((value) => value.split(" "))];
  return values
    .filter(({ length }) => length >= 8)
    .reduce((text, value) => text.replaceAll(value, "…"), message)
    .slice(0, 300);
}

async function checkServers(
  names: readonly string[],
  options: CheckOptions,
  context: Context,
): Promise<Checked[] | undefined> {
  const { root, ...project } = projectIn(context);
  const chosen = names.length > 0 ? { ...project.config, activeProfile: undefined } : project.config;
  const active = activeServers(chosen, { local: project.local, profile: options.profile });
  requireServers(names, active);
  const prepared = Object.entries(active)
    .filter(([name]) => names.length === 0 || names.includes(name))
    .map(([name, server]) => ({ name, ...prepareServer(server, context, root) }));
  if (!options.runtime) return prepared.map(({ name, obstacle }) => ({ name, status: "ok", ...obstacle }));

  const starting = prepared.filter(({ obstacle }) => !obstacle).map(({ name }) => ownerOf(name));
  const runs = serverRuns(project).filter(({ owner }) => starting.includes(owner));
  if (
    !(await agreesTo(unconfirmed(runs, readInstallRecord(root)), { context, root, options }, "Start this?"))
  )
    return undefined;
  const [{ probe }, { withHelperHeaders }] = await Promise.all([import("./probe"), import("./remote")]);
  const probing = { root: root.folder, env: context.env, timeoutMs: Math.ceil(options.timeout * 1000) };
  return Promise.all(
    prepared.map(async ({ name, server, obstacle }): Promise<Checked> => {
      if (obstacle) return { name, ...obstacle };
      let asSent = server;
      try {
        asSent = await withHelperHeaders(server, probing);
        return { name, status: "ok", ...(await probe(asSent, probing)) };
      } catch (error) {
        return { name, status: "failed", message: masked(messageOf(error), asSent) };
      }
    }),
  );
}

export async function testServers(
  names: readonly string[],
  options: CheckOptions,
  context: Context,
): Promise<ExitCode> {
  const servers = await checkServers(names, options, context);
  if (!servers) return EXIT.failed;
  const detail = ({ message, protocol, tools }: Checked) =>
    message ?? (tools ? `${protocol}, ${counted(tools.length, "tool")}` : "not started");
  const rows = servers.map((each) => [each.name, each.status, detail(each)]);
  show(context, options, { servers }, tableLines(["Server", "Result", ""], rows));
  return servers.every(({ status }) => status === "ok") ? EXIT.ok : EXIT.failed;
}

export async function budget(
  names: readonly string[],
  options: CheckOptions,
  context: Context,
): Promise<ExitCode> {
  const checked = await checkServers(names, { ...options, runtime: true }, context);
  if (!checked) return EXIT.failed;
  const servers = checked.toSorted((a, b) => (b.tokens ?? 0) - (a.tokens ?? 0));
  const total = servers.reduce((sum, { tokens = 0 }) => sum + tokens, 0);
  const rows = servers.map(({ name, tools, tokens, status, message }) => [
    name,
    `${tools?.length ?? ""}`,
    `${tokens ?? ""}`,
    message ? `${status}: ${message}` : "",
  ]);
  show(context, options, { servers, tokens: total }, [
    ...tableLines(["Server", "Tools", "Tokens", ""], rows),
    `About ${counted(total, "token")} in all.`,
  ]);
  return servers.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.ok;
}
