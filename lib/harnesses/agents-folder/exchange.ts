// A project's source as an Agent Plugins package, and back.
import { AppError } from "@/lib/core/errors";
import { foldersAbove, resolvePath } from "@/lib/core/files/file-set";
import { pathError } from "@/lib/core/files/paths";
import { makeFile, sortByPath, type TreeFile, treeDigest } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import {
  type DataRecord,
  isRecord,
  parseData,
  stringifyData,
  withoutUndefined,
} from "@/lib/core/text/data-formats";
import { slugify } from "@/lib/core/text/slug";
import { cleanText } from "@/lib/core/text/strings";
import { PROJECT_ROOT } from "../kit/parts/global-servers";
import { MCP_SCHEMA, PLUGIN_SCHEMA } from "../targets/agent-plugins/schemas";
import { type AgentsServer, type AgentsServers, headersOf } from "./config";
import { AGENTS_SKILLS, PLUGIN_DATA, PLUGIN_SNAPSHOTS } from "./paths";

export const EXPORT_INVENTORY = ".agents-export.json";
const [ROOT, DATA] = ["${PLUGIN_ROOT}", "${PLUGIN_DATA}"];
const TRANSPORTS = { stdio: "stdio", "streamable-http": "http", sse: "sse" } as const;

const jsonFile = (path: string, value: unknown) => makeFile(path, stringifyData(value, "json"));

function replaced<T>(value: T, from: string, to: string): T {
  return JSON.parse(JSON.stringify(value).split(from).join(to));
}

/** `files` are relative to the skills folder. */
function flatSkills(files: readonly TreeFile[]): TreeFile[] {
  const folders = new Set(files.flatMap(({ path }) => /^(.+)\/SKILL\.md$/.exec(path)?.[1] ?? []));
  const skillOf = (path: string) =>
    foldersAbove(path)
      .toSorted()
      .find((folder) => folders.has(folder));
  const groups = new Set(
    [...folders].flatMap((folder) => /^([^/]+)\//.exec(skillOf(`${folder}/SKILL.md`) ?? "")?.[1] ?? []),
  );
  const origins = new Map<string, string>();
  return files.map((file) => {
    const skill = skillOf(file.path);
    const [top = ""] = file.path.split("/");
    const shown = `${AGENTS_SKILLS}/${file.path}`;
    if (!skill && groups.has(top))
      throw pathError(
        "group_has_files",
        shown,
        "lies in a grouping folder, which an export flattens. Move it into a skill.",
      );
    const path = file.path.slice((skill?.lastIndexOf("/") ?? -1) + 1);
    const [name = ""] = path.split("/");
    if ((origins.get(name) ?? skill ?? top) !== (skill ?? top))
      throw pathError(
        "skill_name_taken",
        shown,
        `would share the folder ${name} with ${origins.get(name)}. Rename one.`,
      );
    origins.set(name, skill ?? top);
    return { ...file, path: `skills/${path}` };
  });
}

function exportedServer(server: AgentsServer) {
  const { transport, command, args, env, cwd, url } = server;
  if (command === undefined)
    return { type: transport === "sse" ? "sse" : "streamable-http", url, headers: headersOf(server) };
  const { PLUGIN_ROOT: _root, PLUGIN_DATA: _data, ...own } = env ?? {};
  const entry = {
    type: "stdio",
    command: command.replace(`${PROJECT_ROOT}/`, "./"),
    args,
    env: env && own,
    cwd,
  };
  return replaced(entry, PROJECT_ROOT, ROOT);
}

/** `others` are the project's files that the servers name. They keep their paths. */
export function exportPlugin(
  manifest: DataRecord,
  servers: AgentsServers,
  skills: readonly TreeFile[],
  others: readonly TreeFile[] = [],
): TreeFile[] {
  const flat = flatSkills(skills);
  const moves = new Map(skills.map(({ path }, index) => [`${AGENTS_SKILLS}/${path}`, flat[index]?.path]));
  const follow = (word: string) => {
    const [before, path = ""] = word.split(`${PROJECT_ROOT}/`);
    return moves.has(path) ? `${before}${PROJECT_ROOT}/${moves.get(path)}` : word;
  };
  const mcpServers = Object.fromEntries(
    Object.entries(servers).map(([name, server]) => [
      name,
      exportedServer({
        ...server,
        command: server.command && follow(server.command),
        args: server.args?.map(follow),
      }),
    ]),
  );
  const files = sortByPath([
    jsonFile("plugin.json", { $schema: PLUGIN_SCHEMA, ...manifest }),
    jsonFile("mcp.json", { $schema: MCP_SCHEMA, mcpServers }),
    ...flat,
    ...others,
  ]);
  const twin = files.find(({ path }, index) => path === files[index + 1]?.path || path === EXPORT_INVENTORY);
  if (twin)
    throw pathError(
      "path_collision",
      twin.path,
      "is named by a server, but an export has its own. Rename it.",
    );
  const hashes = Object.fromEntries(files.map(({ path, sha256 }) => [path, sha256]));
  return [...files, jsonFile(EXPORT_INVENTORY, { files: hashes })];
}

function recordIn(files: readonly TreeFile[], path: string, limits: Limits): DataRecord | undefined {
  const file = files.find((each) => each.path === path);
  if (!file) return undefined;
  const parsed = parseData(cleanText(file.bytes), "json", limits);
  if ("value" in parsed && isRecord(parsed.value)) return parsed.value;
  const [line, why] = "fault" in parsed ? [parsed.line, parsed.fault] : [1, "it does not hold an object"];
  throw new AppError("invalid", "invalid_plugin", `${path}:${line}: ${why}.`, { path, line });
}

/** The hash of each file that an export lists, if these files are one. */
export function inventoryIn(files: readonly TreeFile[], limits: Limits): DataRecord | undefined {
  const inventory = recordIn(files, EXPORT_INVENTORY, limits);
  if (!inventory || isRecord(inventory.files)) return inventory?.files as DataRecord | undefined;
  throw pathError("invalid_plugin", EXPORT_INVENTORY, "lists no files. Export the package again.");
}

function packaged(files: readonly TreeFile[], limits: Limits): readonly TreeFile[] {
  const inventory = inventoryIn(files, limits);
  if (!inventory) return files;
  const byPath = new Map(files.map((file) => [file.path, file]));
  return Object.entries(inventory).map(([path, hash]) => {
    const file = byPath.get(path.normalize("NFC"));
    if (file && String(hash).endsWith(file.sha256)) return file;
    throw pathError(
      "changed_since_export",
      path,
      "has changed or gone since it was exported. Export the package again.",
    );
  });
}

function importedServer(
  name: string,
  entry: unknown,
  files: readonly TreeFile[],
  folders: { root: string; data: string },
): AgentsServer {
  const { type, command, args, env, cwd, url, headers } = isRecord(entry) ? entry : ({} as DataRecord);
  const transport = Object.entries(TRANSPORTS).find(([word]) => word === type)?.[1];
  const refuse = (why: string) =>
    new AppError("invalid", "invalid_plugin", `mcp.json: the server ${name} ${why}.`);
  if (!transport || typeof (transport === "stdio" ? command : url) !== "string")
    throw refuse("needs a type, and a command or URL");
  if (transport !== "stdio") return withoutUndefined({ transport, url, headers }) as AgentsServer;

  const anchored = (path: unknown) => {
    const text = String(path).replace(/^\.(?=\/|$)/, ROOT);
    if (resolvePath("", text.replace(/^\$\{PLUGIN_\w+\}\/?/, "")) === undefined)
      throw refuse("names a path outside the package");
    return text;
  };
  // The format starts a server in the plugin's folder. Few tools can, so that is asked only where it matters.
  const namesFile =
    Array.isArray(args) &&
    args.some((arg) => files.some(({ path }) => path === resolvePath("", String(arg))));
  const server = {
    transport,
    command: anchored(command),
    args,
    env: { ...(isRecord(env) && env), PLUGIN_ROOT: ROOT, PLUGIN_DATA: DATA },
    cwd: cwd === undefined && !namesFile ? undefined : anchored(cwd ?? "."),
  };
  const rooted = replaced(server, ROOT, `${PROJECT_ROOT}/${folders.root}`);
  return replaced(rooted, DATA, `${PROJECT_ROOT}/${folders.data}`) as AgentsServer;
}

/** A package as a snapshot in the project, and servers that run from it. */
export function importPlugin(found: readonly TreeFile[], limits: Limits) {
  const files = packaged(found, limits);
  const manifest = recordIn(files, "plugin.json", limits);
  const name = typeof manifest?.name === "string" && slugify(manifest.name);
  if (!name)
    throw pathError(
      "invalid_plugin",
      "plugin.json",
      "is missing, or has no name. Name an Agent Plugins package.",
    );
  const snapshot = `${PLUGIN_SNAPSHOTS}/${name}/${treeDigest(sortByPath(files)).slice(-64, -48)}`;
  const folders = { root: snapshot, data: `${PLUGIN_DATA}/${name}` };
  const entries = recordIn(files, "mcp.json", limits)?.mcpServers;
  const servers: AgentsServers = Object.fromEntries(
    Object.entries(isRecord(entries) ? entries : {}).map(([server, entry]) => [
      `${name}-${server}`,
      importedServer(server, entry, files, folders),
    ]),
  );
  return { name, snapshot, files, servers };
}
