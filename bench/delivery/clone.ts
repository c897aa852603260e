import { join } from "node:path";
import type { BenchContext, Section } from "../benchmark";
import { untilIdle } from "../hub";
import { spread, table } from "../report";
import { startGitBackend } from "../rivals/git-backend";
import { median } from "../timing";
import { fillCollection, generatePlugins, type Plugin, skillFilesOf } from "./collection";
import { checkClone, git, timeClones } from "./git";

const PLUGINS = 300;
const SKILLS_EACH = 3;
const ROUNDS = 11;

type Times = Record<"hub" | "backend", number[]>;

function sectionOf(times: Times, plugins: readonly Plugin[], gitVersion: string): Section {
  const ratio = median(times.hub) / median(times.backend);
  const files = plugins.flatMap(skillFilesOf);
  const megabytes = files.reduce((sum, { text }) => sum + text.length, 0) / 1e6;
  const figures = table(
    ["Server", "Median", "Range"],
    [
      ["Skillcrib", ...spread(times.hub)],
      ["`git http-backend`", ...spread(times.backend)],
    ],
  );
  const measure = `Clone of a ${PLUGINS}-plugin marketplace`;
  const aim = "no longer than from `git http-backend`";
  return {
    aims: [{ measure, aim, measured: `${ratio.toFixed(2)} times as long`, held: ratio <= 1 }],
    markdown: `## Cloning a marketplace

Several harnesses install plugins by cloning a git repository. This compares the hub with git's own server.

${figures}

- The marketplace holds ${PLUGINS} generated plugins: ${files.length} Markdown files, ${megabytes.toFixed(1)} MB in all.
- A time is the wall clock of \`git clone\` (${gitVersion}) into a new folder, checkout included. The servers take turns for
  ${ROUNDS} rounds, and each goes first in turn. Every clone's commit and files are checked.
- \`git http-backend\` serves the same commit, packed with deltas and a bitmap, through a minimal CGI server and without
  credentials. The hub checks a pull key, and has served this commit once before.`,
  };
}

export async function benchClone({ scratch, startHub, say }: BenchContext): Promise<Section> {
  const plugins = generatePlugins(PLUGINS, SKILLS_EACH);
  const hub = await startHub();
  say(`Publishing ${PLUGINS} plugins`);
  const url = `${hub.url}/k/${await fillCollection(hub, plugins)}/git/claude.git`;
  await untilIdle(hub);
  await git(scratch, "clone", "--bare", "--quiet", url, "rival.git");
  await git(join(scratch, "rival.git"), "repack", "-adfq", "--write-bitmap-index");

  say("Cloning");
  const backend = await startGitBackend(scratch);
  const urls = { hub: url, backend: `${backend.url}/rival.git` };
  const head = await git(join(scratch, "rival.git"), "rev-parse", "HEAD");
  const check = (folder: string) => checkClone(folder, plugins);
  const times = await timeClones(scratch, urls, { head, rounds: ROUNDS, check }).finally(backend.stop);
  return sectionOf(times, plugins, await git(scratch, "--version"));
}
