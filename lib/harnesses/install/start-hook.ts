import { makeFile } from "@/lib/core/files/tree";
import type { PackageFiles } from "../import/open-package";

/** A package that runs one command when a session starts. Rendering it gives the hook in each harness's format. */
export function startHookPackage(command: string): PackageFiles {
  const name = "skillcrib-sync";
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command, timeout: 30 }] }] };
  const files = [
    makeFile(".claude-plugin/plugin.json", JSON.stringify({ name })),
    makeFile("hooks/hooks.json", JSON.stringify({ hooks })),
  ];
  return { name, files };
}
