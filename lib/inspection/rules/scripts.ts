import type { Finding, Run } from "@/lib/core/analysis/report";
import type { Fault } from "../code/facts";
import type { Trail } from "../code/follow";
import { normalised } from "../code/values";
import { isMarkdown } from "../file-kinds";

const WORDING = {
  missing_script: ["which is not in the package", "Add the file, or correct the path."],
  script_not_executable: [
    "which is not executable",
    "Make it executable, or run it through its interpreter.",
  ],
} as const;

/** The importer checks what a hook in a config file names from the package's root. */
function importerReports(run: Run, { code, path, script }: Fault): boolean {
  if (path !== run.path || isMarkdown(path)) return false;
  const command = normalised(run.command)
    .replaceAll('"', "")
    .replace(/^(\w+=\S* )+/, "");
  const offset = command.indexOf(`\${PLUGIN_ROOT}/${script}`);
  return code === "missing_script" ? offset >= 0 : offset === 0;
}

/** Scripts that a hook needs, at any depth, and cannot run. */
export function scriptFindings(run: Run, { faults }: Trail): Finding[] {
  if (run.kind !== "hook") return [];
  return faults
    .filter((fault) => !importerReports(run, fault))
    .map(({ code, path, line = 1, script }) => {
      const [problem, fix] = WORDING[code];
      return { code, severity: "warning", path, line, message: `A hook runs ${script}, ${problem}.`, fix };
    });
}
