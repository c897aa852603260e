// Finds what a project has written for one harness, and could keep in `.agents/` for all of them.

import { readdirSync } from "node:fs";
import { pathWithin } from "@/lib/core/files/file-set";
import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { own, sameData } from "@/lib/core/text/data-formats";
import { cleanText } from "@/lib/core/text/strings";
import type { AgentsConfig, AgentsServer } from "@/lib/harnesses";
import { AGENTS_PROMPTS, AGENTS_SKILLS } from "@/lib/harnesses/agents-folder/paths";
import { installTargets, setupOf } from "@/lib/harnesses/install/installing";
import { promptRenderer } from "@/lib/harnesses/install/own-prompts";
import { serversIn } from "@/lib/harnesses/install/own-servers";
import { openText } from "../sources/project/config-files";
import { usersText } from "../sources/project/support-files";
import { ignoringCodes, readIfThere, statOf } from "../writes/disk";
import { fileAt, type InstallRoot } from "../writes/install-root";
import { filesUnder } from "../writes/links";
import type { Wanted } from "../writes/wanted";
import { holdsSecret } from "./secret-values";

export const PLACEHOLDER =
  "# Instructions\n\nSay how to build and test this project, and which conventions to follow.\n";

export interface Found {
  readonly kind: "skill" | "command" | "agent" | "server" | "instructions";
  readonly target: string;
  readonly path: string;
  /** Where a file or folder moves to. */
  readonly to?: string;
  readonly server?: {
    readonly name: string;
    readonly key: readonly string[];
    readonly definition?: AgentsServer;
  };
  /** Why it stays where it is. */
  readonly stays?: string;
}

const exists = (root: InstallRoot, path: string) => statOf(fileAt(root, path)) !== undefined;
const bytesAt = (root: InstallRoot, path: string) => readIfThere(fileAt(root, path)) ?? Buffer.alloc(0);
/** A link at the start of the path leads to somebody's own arrangement, which is left as it is. */
const isRealFolder = (root: InstallRoot, folder: string) =>
  folder
    .split("/")
    .every((_, index, names) => statOf(fileAt(root, names.slice(0, index + 1).join("/")))?.isDirectory());

function skillsOf(root: InstallRoot, target: string): Found[] {
  const folder = setupOf(target)?.project.skill?.replace(/\/$/, "");
  if (!folder || folder === AGENTS_SKILLS || !setupOf(target)?.skills || !isRealFolder(root, folder))
    return [];
  const entries =
    ignoringCodes(["ENOENT"], () => readdirSync(fileAt(root, folder), { withFileTypes: true })) ?? [];
  return entries
    .filter((entry) => entry.isDirectory() && exists(root, `${folder}/${entry.name}/SKILL.md`))
    .map(({ name }) => ({
      kind: "skill",
      target,
      path: `${folder}/${name}`,
      to: `${AGENTS_SKILLS}/${name}`,
    }));
}

/** One is taken only if its own harness would get the same file back. */
function promptsOf(root: InstallRoot, target: string, kind: "command" | "agent"): Found[] {
  const folder = setupOf(target)?.project[kind];
  if (!folder?.endsWith("/") || !isRealFolder(root, folder.slice(0, -1))) return [];
  return filesUnder(root, folder.slice(0, -1))
    .filter((path) => /\.(md|toml)$/.test(path))
    .map((path) => {
      const to = `${AGENTS_PROMPTS}/${kind}s/${pathWithin(path, folder.slice(0, -1))}`;
      const bytes = bytesAt(root, path);
      const files = promptRenderer(makeFile(to, bytes), DEFAULT_LIMITS)(target)?.bundle.files ?? [];
      const isSame = files.some((file) => file.path === path && cleanText(file.bytes) === cleanText(bytes));
      return { kind, target, path, to, stays: isSame ? undefined : "generating it would change it" };
    });
}

function serversOf(root: InstallRoot, target: string): Found[] {
  const { project, globalFiles = [] } = setupOf(target) ?? {};
  const path = project?.mcp;
  if (!path || globalFiles.includes(path) || !statOf(fileAt(root, path))?.isFile()) return [];
  return serversIn(makeFile(path, bytesAt(root, path)), target, DEFAULT_LIMITS).map(
    ({ name, key, server }) => {
      if (typeof server === "string")
        return { kind: "server", target, path, server: { name, key }, stays: server };
      const values = [
        ...Object.entries({ ...server.env, ...server.headers }),
        ["url", server.url ?? ""] as const,
      ];
      const stays = values.some(([field, value]) => holdsSecret(field, value))
        ? "it holds a secret"
        : undefined;
      return { kind: "server", target, path, server: { name, key, definition: server }, stays };
    },
  );
}

function instructionsOf(root: InstallRoot, target: string, { instructionsPath: to }: AgentsConfig): Found[] {
  const path = setupOf(target)?.wrapper?.path;
  if (!path || path === to || !statOf(fileAt(root, path))?.isFile()) return [];
  const text = usersText(root, path);
  if (text === "" || text.includes(`@${to}`)) return [];
  const there = openText(root, to).text;
  const hasBlocks = text !== openText(root, path).text.trim();
  const stays =
    there !== "" && there !== PLACEHOLDER
      ? `you have ${to} too. To use both, add the line "@${to}" to it`
      : hasBlocks
        ? "a package has a section in it"
        : undefined;
  return [{ kind: "instructions", target, path, to, stays }];
}

/** All that is hand-written in the project's harness folders. `generated` is what the client puts there itself. */
export function findAdoptable(
  root: InstallRoot,
  config: AgentsConfig,
  generated: readonly Wanted[],
): Found[] {
  const isGenerated = ({ path, server }: Found) =>
    generated.some((item) =>
      item.kind === "entry"
        ? item.path === path && sameData(item.key, server?.key)
        : item.kind !== "block" && [path, `${path}/SKILL.md`].includes(item.path),
    );
  return installTargets("project")
    .flatMap((target) => [
      ...instructionsOf(root, target, config),
      ...skillsOf(root, target),
      ...promptsOf(root, target, "command"),
      ...promptsOf(root, target, "agent"),
      ...serversOf(root, target),
    ])
    .filter((found) => !isGenerated(found));
}

/** Each thing once, with the reason why it stays where the chosen harnesses or another of its name stand in the way. */
export function forTargets(
  root: InstallRoot,
  config: AgentsConfig,
  all: readonly Found[],
  targets: readonly string[],
): Found[] {
  const idOf = ({ path, server }: Found) => `${path} ${server?.name}`;
  const once = new Map<string, Found>();
  // Several harnesses read some files. One that was chosen speaks for those.
  for (const found of all.toSorted(
    (a, b) => Number(targets.includes(b.target)) - Number(targets.includes(a.target)),
  ))
    if (!once.has(idOf(found))) once.set(idOf(found), found);
  const servers = { ...config.servers };
  const taken = new Set<string>();
  return [...once.values()].map((found) => {
    const { kind, target, to, server } = found;
    if (found.stays) return found;
    if (!targets.includes(target))
      return { ...found, stays: `${target} is not among the project's harnesses` };
    const known = server && own(servers, server.name);
    const isTaken = to
      ? taken.has(to) || (kind !== "instructions" && exists(root, to))
      : known && !sameData(known, server.definition);
    if (isTaken) return { ...found, stays: `another ${kind} has its name` };
    if (to) taken.add(to);
    if (server?.definition) servers[server.name] = server.definition;
    return found;
  });
}
