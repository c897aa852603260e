// The hub beside what teams use without one: a marketplace in a private git repository.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { type Gitea, startGitea } from "@/test/gitea";
import { GITEA, installTool } from "@/test/tools";
import type { BenchContext, Section } from "../benchmark";
import { type RealPackage, realPlugins, releaseReal } from "../corpus";
import { post, TEAM, untilIdle } from "../hub";
import { spread, table, whole } from "../report";
import { median } from "../timing";
import { COLLECTION } from "./collection";
import { git, timeClones } from "./git";
import { CONNECTIONS, prepareLoad, type Target, WRK } from "./load";

const FULL = { plugins: 150, assets: 75, rounds: 7 };
const SMALL = { plugins: 10, assets: 2, rounds: 1 };
const ASSET_BYTES = 500e3;
const LOAD_ROUNDS = 3;
const SECONDS = 2;
const AIM_TIMES = 20;
const SERVERS = ["hub", "gitea"] as const;

type Each<T> = Record<(typeof SERVERS)[number], T>;

function withAssets(plugins: readonly RealPackage[], count: number): RealPackage[] {
  return plugins.map(({ name, files }, at) => ({
    name,
    files: at < count ? { ...files, "assets/picture.bin": randomBytes(ASSET_BYTES) } : files,
  }));
}

/** What git asks first, with the credentials of the repository's address. */
async function refsOf(repository: string): Promise<Target> {
  const { origin, pathname, username, password } = new URL(repository);
  const url = `${origin}${pathname}/info/refs?service=git-upload-pack`;
  if ((await fetch(url)).status !== 401) throw new Error(`${url} does not ask for credentials.`);
  const token = btoa(`${username}:${password}`);
  const answer = await fetch(url, { headers: { authorization: `Basic ${token}` } });
  if (!answer.ok) throw new Error(`${url} gave ${answer.status}.`);
  return { url, scheme: "Basic", token, body: Buffer.from(await answer.arrayBuffer()) };
}

async function ratesOfRefs(scratch: string, urls: Each<string>): Promise<Each<number[]>> {
  const load = await prepareLoad(scratch);
  const targets = { hub: await refsOf(urls.hub), gitea: await refsOf(urls.gitea) };
  for (const server of SERVERS) await load.check(targets[server], SECONDS);
  const rates: Each<number[]> = { hub: [], gitea: [] };
  for (let round = 1; round <= LOAD_ROUNDS; round++) {
    for (const server of SERVERS) rates[server].push(await load.rate(targets[server], SECONDS));
  }
  return rates;
}

/** Gives the new repository's address, its commit, and the size of its pack. */
async function pushTo(gitea: Gitea, scratch: string, from: string) {
  const { urlWithToken: url } = await gitea.addRepository("marketplace");
  await git(scratch, "clone", "--bare", "--quiet", from, "rival.git");
  const copy = join(scratch, "rival.git");
  await git(copy, "push", "--quiet", url, "HEAD:refs/heads/main");
  const kibibytes = Number(/size-pack: (\d+)/.exec(await git(copy, "count-objects", "-v"))?.[1]);
  return { url, head: await git(copy, "rev-parse", "HEAD"), megabytes: whole((kibibytes * 1024) / 1e6) };
}

function sectionOf(
  size: typeof FULL,
  megabytes: string,
  rates: Each<number[]>,
  clones: Each<number[]>,
): Section {
  const faster = median(rates.hub) / median(rates.gitea);
  const longer = median(clones.hub) / median(clones.gitea);
  const titles = { hub: "Skillcrib", gitea: `Gitea ${GITEA.version}` };
  const figures = table(
    ["Server", "Refs a second, median", "Clone, median", "Range"],
    SERVERS.map((server) => [titles[server], whole(median(rates[server])), ...spread(clones[server])]),
  );
  return {
    aims: [
      {
        measure: "Git's refs, with a credential",
        aim: `${AIM_TIMES} times Gitea's rate`,
        measured: `${faster.toFixed(1)} times`,
        held: faster >= AIM_TIMES,
      },
      {
        measure: `Warm clone of a ${megabytes} MB marketplace`,
        aim: "no longer than from Gitea",
        measured: `${longer.toFixed(2)} times as long`,
        held: longer <= 1,
      },
    ],
    markdown: `## Beside a private git repository

Without a hub, a team keeps its marketplace in a private repository. This serves the same commit from the hub and from Gitea.

${figures}

- The marketplace holds ${size.plugins} real plugins. ${size.assets} of them get ${ASSET_BYTES / 1000} kB of random bytes, as pictures would be, which brings git's
  pack to ${megabytes} MB.
- Both servers check Basic credentials: a pull key, and an access token. Gitea uses SQLite and writes no access log. The
  commit was pushed to it, and its repository is as that push left it.
- wrk ${WRK.version} asks for the refs over ${CONNECTIONS} connections, for ${LOAD_ROUNDS} rounds of ${SECONDS} seconds, after one that checks every answer.
- A clone's time is the wall clock of \`git clone\`, checkout included. The servers take turns for ${size.rounds} rounds, after one that is
  not counted. Every clone's commit is checked.`,
  };
}

export async function benchGitea({ scratch, startHub, say, small }: BenchContext): Promise<Section> {
  const size = small ? SMALL : FULL;
  const hub = await startHub();
  say(`Publishing ${size.plugins} plugins`);
  await releaseReal(hub, withAssets(await realPlugins(size.plugins), size.assets));
  const { key } = await post<{ key: string }>(hub, `${COLLECTION}/keys`, {});
  const ours = `http://key:${key}@${new URL(hub.url).host}/c/${TEAM}/all/git/claude.git`;
  const gitea = await startGitea(await installTool(GITEA));
  try {
    const { url, head, megabytes } = await pushTo(gitea, scratch, ours);
    const urls = { hub: ours, gitea: url };
    await untilIdle(hub);
    say("Cloning");
    await timeClones(scratch, urls, { head, rounds: 1 });
    const clones = await timeClones(scratch, urls, { head, rounds: size.rounds });
    say("Asking for refs");
    return sectionOf(size, megabytes, await ratesOfRefs(scratch, urls), clones);
  } finally {
    await gitea.stop();
  }
}
