import ignore, { type Ignore } from "ignore";
import type { Skipped } from "@/lib/core/files/tree";
import { enforceLimit, type Limits } from "@/lib/core/limits";

/** A file or folder as the browser offers it, whether it was dropped or chosen in a dialog. */
export type Picked =
  | { readonly name: string; readonly file: () => Promise<File> }
  | { readonly name: string; readonly children: () => Promise<Picked[]> };

export function fromFile(file: File): Picked {
  return { name: file.name, file: async () => file };
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only the next hundred or so.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

function fromEntry(entry: FileSystemEntry): Picked {
  const { name } = entry;
  if (entry.isDirectory) {
    return {
      name,
      children: async () => (await entriesIn(entry as FileSystemDirectoryEntry)).map(fromEntry),
    };
  }
  return {
    name,
    file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  };
}

/** Call it during the event: the browser empties the transfer afterwards. */
export function fromDrop({ items }: DataTransfer): Picked[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry) return [fromEntry(entry)];
    const file = item.getAsFile();
    return file ? [fromFile(file)] : [];
  });
}

/** A folder dialog gives a flat list, in which each file knows its path. */
export function fromFolderDialog(files: readonly File[], depth = 0): Picked[] {
  const picked: Picked[] = [];
  const folders = new Map<string, File[]>();
  for (const file of files) {
    const [name = "", deeper] = file.webkitRelativePath.split("/").slice(depth);
    if (!deeper) picked.push(fromFile(file));
    else if (folders.has(name)) folders.get(name)?.push(file);
    else folders.set(name, [file]);
  }
  for (const [name, inside] of folders)
    picked.push({ name, children: async () => fromFolderDialog(inside, depth + 1) });
  return picked;
}

export interface PickedFiles {
  readonly files: { readonly path: string; readonly file: File }[];
  /** What never leaves the browser. */
  readonly left: Skipped[];
}

interface IgnoreFile {
  readonly prefix: string;
  readonly rules: Ignore;
}

function isIgnored(innermostFirst: readonly IgnoreFile[], path: string): boolean {
  for (const { prefix, rules } of innermostFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

async function ignoreFileAmong(items: readonly Picked[], prefix: string): Promise<IgnoreFile[]> {
  const item = items.find(({ name }) => name === ".gitignore");
  if (!item || !("file" in item)) return [];
  const text = await (await item.file()).text();
  return [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
}

/** Lists the files to upload. As in the client, `.git` and what `.gitignore` names (often `.env`) stay behind. */
export async function gather(top: readonly Picked[], limits: Limits): Promise<PickedFiles> {
  const { files, left }: PickedFiles = { files: [], left: [] };
  let bytes = 0;

  async function walk(items: readonly Picked[], prefix: string, outer: readonly IgnoreFile[]): Promise<void> {
    const ignoreFiles = [...(await ignoreFileAmong(items, prefix)), ...outer];
    for (const item of items) {
      const path = prefix + item.name;
      if (item.name === ".git") {
        left.push({ path, reason: "Version control data, not uploaded" });
      } else if (isIgnored(ignoreFiles, "file" in item ? path : `${path}/`)) {
        left.push({ path, reason: "Ignored by .gitignore, not uploaded" });
      } else if ("children" in item) {
        await walk(await item.children(), `${path}/`, ignoreFiles);
      } else {
        const file = await item.file();
        files.push({ path, file });
        bytes += file.size;
        enforceLimit(limits, "uploadEntries", "The folder", files.length);
        enforceLimit(limits, "unpackedBytes", "The folder", bytes);
      }
    }
  }

  await walk(top, "", []);
  return { files, left };
}
