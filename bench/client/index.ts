import type { BenchContext, Section } from "../benchmark";
import { post, release, TEAM, untilIdle } from "../hub";
import { generateSkills } from "../skills";
import { timed } from "../timing";
import { bareStart, bareWrite, firstAdd, HARNESSES, idleSync, type Setup, warmInstall } from "./commands";
import { clientSection, type Installs, type Syncs } from "./section";

const SKILLS = 400;
const INSTALL_ROUNDS = 11;
const SYNC_ROUNDS = 21;

const say = (step: string) => process.stderr.write(`${step}\n`);

/** The request with which the first `add` of these packages makes the hub render them. */
function renderAll({ hub, skills }: Setup) {
  const targets = HARNESSES.map(({ target }) => target);
  return post(hub, "installs/resolve", {
    packages: skills.map(({ name }) => ({ team: TEAM, name, targets })),
  });
}

async function timeInstalls(setup: Setup): Promise<Installs> {
  const installs: Installs = { firstAdd: [], warm: [], copy: [] };
  for (let round = 1; round <= INSTALL_ROUNDS; round++) {
    say(`Installing, round ${round} of ${INSTALL_ROUNDS}`);
    const { seconds, added } = await firstAdd(setup);
    installs.firstAdd.push(seconds);
    installs.warm.push(await warmInstall(setup, added));
    installs.copy.push(await bareWrite(setup));
  }
  return installs;
}

async function timeSyncs(setup: Setup): Promise<Syncs> {
  say("Syncing with nothing to do");
  const { added } = await firstAdd(setup);
  const syncs: Syncs = { bare: [], online: [], offline: [] };
  for (let round = 1; round <= SYNC_ROUNDS; round++) {
    syncs.bare.push(await bareStart(setup));
    syncs.online.push(await idleSync(setup, added));
    syncs.offline.push(await idleSync(setup, added, ["--offline"]));
  }
  return syncs;
}

export async function benchClient({ scratch, startHub }: BenchContext): Promise<Section> {
  const skills = generateSkills(SKILLS);
  const hub = await startHub();
  const setup = { scratch, hub, skills };
  say(`Publishing ${SKILLS} skills`);
  await release(hub, skills);
  say("Waiting for the hub's background work");
  await untilIdle(hub);
  say("Rendering");
  const { seconds: rendering } = await timed(() => renderAll(setup));
  const installs = await timeInstalls(setup);
  const syncs = await timeSyncs(setup);
  return clientSection({ skills, rendering, installs, syncs });
}
