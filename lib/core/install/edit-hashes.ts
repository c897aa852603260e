import { canonicalJson } from "../text/data-formats";
import { sha256Hex } from "../text/hash";
import type { ConfigEdit } from "./config-edits";

/** Equal for equal data, however it is formatted or ordered. */
export function digestOf(value: unknown): string {
  return sha256Hex(canonicalJson(value));
}

/** An edit without its content: enough to recognise it in a file, and not to make it. A section's key is its id. */
export function hashedEditOf(edit: ConfigEdit) {
  const { op, file } = edit;
  return edit.op === "section"
    ? { op, file, key: [edit.id], digest: digestOf(edit.text.replaceAll("\r\n", "\n").trim()) }
    : { op, file, key: edit.key, digest: digestOf(edit.value) };
}
