import { posix, win32 } from "node:path";
import { setupOf } from "@/lib/harnesses";
import { installTargets } from "@/lib/harnesses/installing";
import type { Context } from "../context";
import { inHome } from "../home";
import { fileAt, type Place } from "../writes";
import { statOf, unless } from "../writes/disk";
import { formOf } from "./placement";

/** Every file that would make `program` a command. */
export function programFiles(
  program: string,
  { env, platform }: Pick<Context, "env" | "platform">,
): string[] {
  const path = platform === "win32" ? win32 : posix;
  const endings = platform === "win32" ? (env.PATHEXT ?? ".EXE;.CMD;.BAT").split(";") : [""];
  const folders = (env.PATH ?? env.Path ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder));
  return folders.flatMap((folder) => endings.map((ending) => path.join(folder, program + ending)));
}

const exists = (file: string) => unless(["EACCES", "EPERM", "ELOOP"], () => statOf(file)) !== undefined;

export function findProgram(program: string, context: Context): string | undefined {
  return programFiles(program, context).find(exists);
}

/** The harnesses that are installed on this machine. It looks at file names, and runs nothing. */
export function detectTargets(context: Context, place: Place): string[] {
  return installTargets(formOf(place)).filter((target) => {
    const { programs = [], homeMarkers = [] } = setupOf(target) ?? {};
    return (
      programs.some((program) => findProgram(program, context)) ||
      homeMarkers.some((path) => exists(fileAt(place, inHome(place, target, path) ?? `~/${path}`)))
    );
  });
}
