import { withoutUndefined } from "@/lib/core/text/data-formats";
import { activeServers } from "@/lib/harnesses";
import { installRootOf } from "../machine/folders";
import { requireSetUp } from "../sources/project/config-files";
import type { SyncOptions } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { tableLines } from "../terminal/table";
import { change, projectIn } from "./change";
import { checkName, requireServers } from "./mcp-edit";

const ACTIVE = ["activeProfile"];

export async function listProfiles(options: SyncOptions, context: Context): Promise<ExitCode> {
  const { profiles, activeProfile = null } = projectIn(context).config;
  const rows = Object.entries(profiles).map(([name, { servers, description = "" }]) => [
    name === activeProfile ? `${name} (active)` : name,
    servers.join(", "),
    description,
  ]);
  if (options.json) context.out.printJson({ profiles, activeProfile });
  else if (rows.length === 0)
    context.out.print(['There are no profiles. "skillcrib profile set" makes one.']);
  else context.out.print(tableLines(["Profile", "Servers", ""], rows));
  return EXIT.ok;
}

export async function setProfile(
  name: string,
  servers: readonly string[],
  options: SyncOptions & { readonly description?: string },
  context: Context,
): Promise<ExitCode> {
  const { config, local } = projectIn(context);
  checkName(name);
  requireServers(servers, { ...local, ...config.servers });
  const value = withoutUndefined({
    description: options.description ?? config.profiles[name]?.description,
    servers,
  });
  return change({ config: [{ key: ["profiles", name], value }] }, options, context);
}

/** Without a name, every server is in use again. */
export async function useProfile(
  name: string | undefined,
  options: SyncOptions,
  context: Context,
): Promise<ExitCode> {
  requireSetUp(installRootOf(context, {}));
  return change({ config: [{ key: ACTIVE, value: name }] }, options, context);
}

export async function removeProfile(name: string, options: SyncOptions, context: Context): Promise<ExitCode> {
  const { config } = projectIn(context);
  // Refuses a name that is no profile's.
  activeServers(config, { profile: name });
  const active = config.activeProfile === name ? [{ key: ACTIVE }] : [];
  return change({ config: [{ key: ["profiles", name] }, ...active] }, options, context);
}
