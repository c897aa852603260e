import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import { showPath } from "@/lib/core/files/paths";

/**
 * Turns a parser's complaint into a refusal that says where reading stopped.
 * A failed system call is a fault of this machine, not of the archive, and passes through.
 */
export function asDamage(error: unknown, format: "zip" | "tar", entry?: string): unknown {
  if (isAppError(error) || (error instanceof Error && "syscall" in error)) return error;
  const path = entry === undefined ? undefined : showPath(entry);
  const where = path === undefined ? "" : ` at "${path}"`;
  const cause = messageOf(error).replace(/\..*$/s, "");
  const message = `The ${format} archive is cut short or damaged${where} (${cause}). Pack it again.`;
  return new AppError("invalid", "archive_corrupt", message, path === undefined ? {} : { path });
}
