import { baseName } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { decodeText, isText } from "@/lib/core/text/strings";

const MARKDOWN = /\.(md|mdc|mdx|markdown)$/i;
const CONFIG = /\.(json[c5]?|ya?ml|toml)$/i;
const PROSE_OR_DATA =
  /\.(txt|text|rst|adoc|org|tex|bib|cff|csv|tsv|jsonl|ndjson|log|css|xsd|mmd|dot|puml|diff|patch)$/i;
const MARKUP = /\.(svg|html?|xml)$/i;
const ACTIVE_MARKUP = /<(\w+:)?(script|iframe|object|embed)\b|[\s"'/]on[a-z]{3,30}\s{0,9}=|javascript:/i;
const PLAIN_NAMES =
  /^((un)?licen[cs]e(-[\w.]+)?|copying|notice|readme|changelog|authors|contributors|codeowners|version|\.(git(ignore|keep|attributes)|keep|editorconfig|npmignore|prettierignore))$/i;
/** Text files that an installer or a build tool acts on. */
const ACTED_ON = /^(requirements.*|constraints|cmakelists)\.txt$/i;

/** By extension, how such a file starts, read as Latin-1. */
const MEDIA: readonly (readonly [extension: RegExp, start: RegExp])[] = [
  // Images are often saved under another image format's extension.
  [/\.(png|jpe?g|gif|webp|ico|bmp|avif|heic)$/i, /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF|BM|\0\0.\0|\0...ftyp)/s],
  [/\.(woff2?|[ot]tf)$/i, /^(wOF[F2]|OTTO|\0.\0\0)/s],
  [/\.(mp[34]|m4a|mov|wav|ogg|webm|flac)$/i, /^(ID3|\xff[\xe0-\xff]|RIFF|OggS|fLaC|.E\xdf\xa3|\0...ftyp)/s],
];

export const isMarkdown = (path: string) => MARKDOWN.test(path);
export const isConfig = (path: string) => CONFIG.test(path);

/** An image, font or recording, by both its name and its first bytes. */
export function isMedia({ path, bytes }: TreeFile): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return MEDIA.some(([extension, magic]) => extension.test(path) && magic.test(start));
}

/** Prose, data or media: nothing that runs unless something else runs it. Config files are judged apart. */
export function isInert(file: TreeFile): boolean {
  const { path, bytes, size } = file;
  if (size === 0 || isMedia(file)) return true;
  if (!isText(bytes) || ACTED_ON.test(baseName(path))) return false;
  if (MARKUP.test(path)) return !ACTIVE_MARKUP.test(decodeText(bytes));
  return isMarkdown(path) || PROSE_OR_DATA.test(path) || PLAIN_NAMES.test(baseName(path));
}
