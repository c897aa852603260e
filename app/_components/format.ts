import { counted } from "@/lib/core/text/counted";

export { counted } from "@/lib/core/text/counted";

export function byteSize(bytes: number): string {
  if (bytes < 1024) return counted(bytes, "byte");
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1,200". */
export function figure(count: number): string {
  return count.toLocaleString("en-US");
}

/** The first few names, and how many are left. */
export function firstFew(names: readonly string[], most: number): string {
  if (names.length <= most + 1) return names.join(", ");
  return `${names.slice(0, most).join(", ")} and ${names.length - most} more`;
}
