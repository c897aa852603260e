import { accessSync, constants, statSync } from "node:fs";
import { posix, win32 } from "node:path";
import type { Context } from "../terminal/context";
import { ignoringCodes, statOf } from "../writes/disk";

type Machine = Pick<Context, "env" | "platform">;

/** Without the relative ones, which would find programs in a project or a bundle. */
export function pathFolders({ env, platform }: Machine): string[] {
  const path = platform === "win32" ? win32 : posix;
  return (env.PATH ?? env.Path ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}

/** Every file that would make `program` a command. */
export function programFiles(program: string, machine: Machine): string[] {
  const isWindows = machine.platform === "win32";
  const { join } = isWindows ? win32 : posix;
  const endings = isWindows ? (machine.env.PATHEXT ?? ".EXE;.CMD;.BAT").split(";") : [""];
  return pathFolders(machine).flatMap((folder) => endings.map((ending) => join(folder, program + ending)));
}

export const exists = (file: string) =>
  ignoringCodes(["EACCES", "EPERM", "ELOOP"], () => statOf(file)) !== undefined;

export function isOnPath(program: string, machine: Machine): boolean {
  return programFiles(program, machine).some(exists);
}

function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The file that a shell would run. */
export function findProgram(program: string, machine: Machine): string | undefined {
  return programFiles(program, machine).find(canRun);
}
