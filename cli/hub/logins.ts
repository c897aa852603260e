import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { AppError } from "@/lib/core/errors";
import { ownFolder } from "../machine/folders";
import type { Context } from "../terminal/context";
import { readIfThere, replaceFile } from "../writes/disk";

export interface Login {
  /** The hub's address, ending in a slash. */
  readonly url: string;
  readonly token: string;
  /** Those that the person's teams used when they signed in. */
  readonly harnesses?: readonly string[];
}

export const loginsFile = (context: Context) => join(ownFolder("config", context), "logins.json");

const isLogin = (login: Partial<Login>) => URL.canParse(login.url ?? "") && typeof login.token === "string";

/** The latest first. */
export function readLogins(context: Context): Login[] {
  const bytes = readIfThere(loginsFile(context));
  if (!bytes) return [];
  try {
    const { format, logins } = JSON.parse(bytes.toString());
    if (format === 1 && logins.every(isLogin)) return logins;
  } catch {
    // The parser's message could quote a token.
  }
  const message = `${loginsFile(context)} cannot be read. Delete it, and run "skillcrib login" again.`;
  throw new AppError("invalid", "file_unreadable", message);
}

/** Without a token, forgets the hub. The file is for its owner's eyes only. */
export function saveLogin(
  context: Context,
  url: string,
  token?: string,
  harnesses?: readonly string[],
): void {
  const others = readLogins(context).filter((login) => login.url !== url);
  const logins = token ? [{ url, token, harnesses }, ...others] : others;
  const file = loginsFile(context);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  if (logins.length === 0) rmSync(file, { force: true });
  else replaceFile(file, `${JSON.stringify({ format: 1, logins }, null, 2)}\n`, { flush: true });
}
