import { join, resolve } from "node:path";
import { AppError } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import type { TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { own } from "@/lib/core/text/data-formats";
import type { AgentsConfig } from "@/lib/harnesses";
import { EXPORT_INVENTORY, importPlugin } from "@/lib/harnesses/agents-folder/exchange";
import { AGENTS_SKILLS, PLUGIN_SNAPSHOTS } from "@/lib/harnesses/agents-folder/paths";
import { openInput } from "../authoring/input";
import type { SyncOptions } from "../sources/source";
import type { Context, ExitCode } from "../terminal/context";
import { fileAt, type InstallRoot, type Saved } from "../writes";
import { readIfThere, statOf } from "../writes/disk";
import { filesUnder } from "../writes/links";
import { valueAt } from "../writes/splice/syntax";
import { change, projectIn } from "./change";

const savedAt = (path: string, { bytes, mode }: TreeFile): Saved => ({
  path,
  content: bytes,
  executable: mode === "755",
});

/** What the last import of this plugin brought. */
function lastImport(root: InstallRoot, { data }: AgentsConfig, name: string) {
  const [snapshot, servers] = ["snapshot", "servers"].map((key) => valueAt(data, ["plugins", name, key]));
  const folder = `${PLUGIN_SNAPSHOTS}/${name}/${/[0-9a-f]{16}$/.exec(String(snapshot))?.[0]}`;
  return {
    folder,
    files: filesUnder(root, folder),
    servers: Array.isArray(servers) ? servers.map(String) : [],
  };
}

/** Skills are copied to where the project keeps its own. Only an unedited copy from the last import gives way. */
function skillCopies(
  root: InstallRoot,
  files: readonly TreeFile[],
  last: ReturnType<typeof lastImport>,
  force = false,
): Saved[] {
  const read = (path: string) => readIfThere(fileAt(root, path));
  const isUnedited = (path: string) => {
    const original = read(`${last.folder}/skills${path.slice(AGENTS_SKILLS.length)}`);
    return original && read(path)?.equals(original);
  };
  const copies = files
    .filter(({ path }) => path.startsWith("skills/"))
    .map((file) => {
      const path = AGENTS_SKILLS + file.path.slice("skills".length);
      if (read(path)?.equals(file.bytes) === false && !isUnedited(path) && !force)
        throw pathError(
          "local_changes",
          path,
          "is yours, and differs from the plugin's. Move it away, or overwrite it with --force.",
        );
      return savedAt(path, file);
    });
  const gone = last.files
    .filter((path) => path.startsWith(`${last.folder}/skills/`))
    .map((path) => AGENTS_SKILLS + path.slice(`${last.folder}/skills`.length))
    .filter((path) => isUnedited(path) && !copies.some((copy) => copy.path === path));
  return [...copies, ...gone.map((path) => ({ path }))];
}

export async function pluginImport(path: string, options: SyncOptions, context: Context): Promise<ExitCode> {
  const { root, config, local } = projectIn(context);
  const from = resolve(context.cwd, path);
  const input = await openInput(from, { ignore: !statOf(join(from, EXPORT_INVENTORY)) });
  const upload = await input.read(limits);
  // The plugin is taken whole, so a file that cannot be is a fault of the plugin.
  if (upload.unusable?.[0]) throw upload.unusable[0].error;
  const { name, snapshot, files, servers } = importPlugin(upload.files, limits);
  const last = lastImport(root, config, name);
  const names = Object.keys(servers);
  const taken = names.find(
    (server) => own({ ...local, ...config.servers }, server) && !last.servers.includes(server),
  );
  if (taken)
    throw new AppError(
      "conflict",
      "server_exists",
      `There is a server "${taken}" of your own. Rename it first.`,
    );

  const serverKey = (server: string) => ["mcp", "servers", server];
  const settings = [
    ...last.servers.filter((server) => !names.includes(server)).map((server) => ({ key: serverKey(server) })),
    ...Object.entries(servers).map(([server, definition]) => {
      const { targets, enabled } = own(config.servers, server) ?? {};
      return {
        key: serverKey(server),
        value: JSON.parse(JSON.stringify({ ...definition, targets, enabled })),
      };
    }),
    { key: ["plugins", name], value: { snapshot, servers: names } },
  ];
  const saved = [
    ...files.map((file) => savedAt(`${snapshot}/${file.path}`, file)),
    ...skillCopies(root, files, last, options.force),
    ...(last.folder === snapshot ? [] : last.files.map((file) => ({ path: file }))),
  ];
  return change({ config: settings, saved }, options, context);
}
