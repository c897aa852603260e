import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { showPath, splitPath } from "@/lib/core/files/paths";
import type { Upload } from "@/lib/core/files/upload";
import { enforceLimit } from "@/lib/core/limits";
import { type CollectOptions, Collector, readExactly } from "./collector";
import { formatOf, HEAD_BYTES } from "./format";
import { readTar } from "./tar";
import { readZip } from "./zip";

/** A file up to this size is read in one call, which spares many small ones. */
const SMALL_UPLOAD = 4 * 1024 * 1024;

export interface ReadOptions extends CollectOptions {
  /** What the sender called the file. It names the upload and never decides its format. */
  readonly fileName?: string | undefined;
}

/** `SKILL.md` says what a file is, not what it is called. */
function uploadName(fileName: string | undefined): string | undefined {
  const base = splitPath(fileName ?? "").at(-1);
  if (!base || /^skill\.md$/i.test(base)) return undefined;
  return base.replace(/(?<=.)(\.tar\.gz|\.[a-z]+)$/i, "");
}

/** Reads a zip, tar, tar.gz or lone Markdown file, which becomes `SKILL.md`. Nothing is unpacked to disk. */
export async function readUploadFile(path: string, options: ReadOptions): Promise<Upload> {
  const { fileName, limits } = options;
  const subject = fileName ? `"${showPath(fileName)}"` : "The upload";
  const { size } = await stat(path);
  enforceLimit(limits, "uploadBytes", subject, size);

  const whole = size <= SMALL_UPLOAD ? await readFile(path) : undefined;
  const head =
    whole?.subarray(0, HEAD_BYTES) ?? (await buffer(createReadStream(path, { end: HEAD_BYTES - 1 })));
  const format = formatOf(head, subject);
  const collector = new Collector(options);
  if (format === "zip") {
    await readZip(whole ?? path, collector);
  } else if (format === "markdown") {
    if (collector.reserve("SKILL.md", size))
      collector.addFile("SKILL.md", "644", await readExactly(size, whole ? [whole] : createReadStream(path)));
  } else {
    await readTar(whole ?? path, collector, { gzipped: format === "tar.gz", limits });
  }
  return collector.finish(uploadName(fileName));
}
