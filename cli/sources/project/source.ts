// A sync with nothing to do loads this file. Keep its imports light.

import { isSetUp } from "@/cli/machine/folders";
import { readIfThere, sha256 } from "@/cli/writes/disk";
import { fileAt } from "@/cli/writes/install-root";
import { filesUnder } from "@/cli/writes/links";
import { fingerprintOf } from "@/cli/writes/stamp";
import type { Wanted } from "@/cli/writes/wanted";
import {
  AGENTS_CONFIG,
  AGENTS_LOCAL,
  AGENTS_PROMPTS,
  AGENTS_SKILLS,
} from "@/lib/harnesses/agents-folder/paths";
import type { Contribution, SyncRun, SyncSource } from "../source";
import type { ProjectIntent } from "./intent";

const DOCUMENTS = [AGENTS_CONFIG, AGENTS_LOCAL];

/** Changes whenever the project's source does, or a variable that it names. */
export function sourceFingerprint({ root, context, options }: SyncRun): string {
  if (!isSetUp(root)) return "none";
  const texts = DOCUMENTS.map((path) => String(readIfThere(fileAt(root, path))));
  const variables = Array.from(texts.join().matchAll(/\w+/g), ([word]) => context.env[word]);
  const skills = [AGENTS_SKILLS, AGENTS_PROMPTS].flatMap((folder) =>
    filesUnder(root, folder, { withLinks: true }),
  );
  return sha256(JSON.stringify([texts, variables, options.profile, fingerprintOf(root, skills)]));
}

/** The project's own instructions, skills and servers, under `.agents/`. */
export class ProjectSource implements SyncSource {
  constructor(private readonly intent?: ProjectIntent) {}

  async fingerprint(run: SyncRun): Promise<string | undefined> {
    return this.intent ? undefined : sourceFingerprint(run);
  }

  async collect(run: SyncRun, earlier: readonly Wanted[]): Promise<Contribution> {
    const fingerprint = await this.fingerprint(run);
    if (!this.intent && !isSetUp(run.root) && !run.options.profile) return { wanted: [], fingerprint };
    const { collectProject } = await import("./collect");
    return { ...collectProject(run, earlier, this.intent), fingerprint };
  }
}
