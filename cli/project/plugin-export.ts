import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { AppError } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import type { TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { counted } from "@/lib/core/text/counted";
import { own } from "@/lib/core/text/data-formats";
import { slugify } from "@/lib/core/text/slug";
import { activeServers } from "@/lib/harnesses";
import { EXPORT_INVENTORY, exportPlugin, inventoryIn } from "@/lib/harnesses/agents-folder/exchange";
import { AGENTS_SKILLS } from "@/lib/harnesses/agents-folder/paths";
import { readFolder } from "@/lib/storage/archives/folder";
import { fillFolder } from "../machine/out-folder";
import type { Context, ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { warningLine } from "../terminal/terminal";
import { fileAt, readInstallRecord } from "../writes";
import { statOf } from "../writes/disk";
import { LinkResolver } from "../writes/install-root";
import { projectIn } from "./change";
import { ServerFiles } from "./server-files";

interface ExportOptions {
  readonly out?: string;
  readonly name?: string;
  readonly version: string;
  readonly description?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** Replaces what an earlier export listed, and leaves what was put beside it. */
async function replaceExport(folder: string, files: readonly TreeFile[]): Promise<void> {
  const found = (await readFolder(folder, { limits })).files;
  const listed = { ...inventoryIn(found, limits), [EXPORT_INVENTORY]: true };
  const inTheWay = found.find(({ path }) => !own(listed, path) && files.some((file) => file.path === path));
  if (inTheWay)
    throw pathError(
      "out_taken",
      join(folder, inTheWay.path),
      "was not exported, and is in the way. Move it.",
    );
  for (const { path } of found) if (own(listed, path)) rmSync(join(folder, path), { force: true });
  for (const { path, bytes, mode } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: Number.parseInt(mode, 8), flag: "wx" });
  }
}

export async function pluginExport(options: ExportOptions, context: Context): Promise<ExitCode> {
  const { root, config } = projectIn(context);
  const resolver = new LinkResolver(root);
  const source = fileAt(root, resolver.resolveAll(AGENTS_SKILLS));
  const found = statOf(source) ? (await readFolder(source, { limits, gitignore: true })).files : [];
  const installed = readInstallRecord(root).paths;
  const skills = found.filter(({ path }) => !installed.has(`${AGENTS_SKILLS}/${path}`));
  const named = new ServerFiles(root, new Set(skills.map(({ path }) => `${AGENTS_SKILLS}/${path}`)));
  const servers = await named.take(activeServers({ ...config, activeProfile: undefined }));
  const name = slugify(options.name ?? basename(root.folder));
  if (!name)
    throw new AppError("invalid", "invalid_name", "Give a --name with a Latin letter or a digit in it.");
  const files = exportPlugin(
    { name, version: options.version, description: options.description },
    servers,
    skills,
    [...named.files.values()],
  );

  const out = options.out
    ? resolve(context.cwd, options.out)
    : fileAt(root, resolver.resolveAll("dist/agent-plugin"));
  if (!options.dryRun) await (statOf(join(out, EXPORT_INVENTORY)) ? replaceExport : fillFolder)(out, files);
  context.err.print(named.warnings.map(warningLine));
  return show(context, options, { name, out, files: files.map(({ path }) => path) }, [
    `${options.dryRun ? "Would write" : "Wrote"} ${counted(files.length, "file")} to ${out}.`,
  ]);
}
