import { baseName, isListed } from "@/lib/core/file-set";
import type { InstallForm } from "@/lib/core/install";
import { makeFile } from "@/lib/core/tree";
import type { PackageFiles } from "./analyse";
import { findHarness, HARNESSES } from "./registry";

/** The targets that the client can install for, in the registry's order. */
export function installTargets(form: InstallForm): string[] {
  return HARNESSES.filter(({ layouts }) => layouts[form]).map(({ id }) => id);
}

/** Returns a test of whether a path is one that the target loads, or keeps a package's scripts in. */
export function harnessPaths(target: string, form: InstallForm): (path: string) => boolean {
  const layout = findHarness(target)?.layouts[form];
  if (!layout) return () => false;
  const loaded = layout.parts.flatMap((part) => part.paths);
  const listed = [...loaded, ...(layout.owns ?? []), `${layout.support ?? ".skillcrib/packages"}/`];
  // An instruction for one folder of a project goes into that folder.
  const nested = layout.parts.flatMap((part) =>
    form === "project" && part.kind === "instruction" ? part.paths : [],
  );
  return (path) =>
    (isListed(path, listed) || nested.includes(baseName(path))) && !isListed(path, layout.personal ?? []);
}

/** A package that runs one command when a session starts. Rendering it gives each harness's own spelling. */
export function startHookPackage(command: string): PackageFiles {
  const name = "skillcrib-sync";
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command, timeout: 30 }] }] };
  const files = [
    makeFile(".claude-plugin/plugin.json", JSON.stringify({ name })),
    makeFile("hooks/hooks.json", JSON.stringify({ hooks })),
  ];
  return { name, files };
}
