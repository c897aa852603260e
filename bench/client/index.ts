import { installTool } from "@/test/tools";
import type { Section, Stage } from "../benchmark";
import { post, release, TEAM, untilIdle } from "../hub";
import { generateSkills } from "../skills";
import { timed } from "../timing";
import {
  type Arena,
  bareStart,
  bareWrite,
  firstAdd,
  HARNESSES,
  idleSync,
  RULESYNC,
  rulesyncGenerate,
  warmInstall,
} from "./contenders";
import { clientSection, type Installs, type Syncs } from "./section";

const SKILLS = 400;
const INSTALL_ROUNDS = 11;
const SYNC_ROUNDS = 21;

const say = (step: string) => process.stderr.write(`${step}\n`);

/** The request with which the first `add` of these packages makes the hub render them. */
function renderAll({ hub, skills }: Arena) {
  const targets = HARNESSES.map(({ target }) => target);
  return post(hub, "installs/resolve", {
    packages: skills.map(({ name }) => ({ team: TEAM, name, targets })),
  });
}

async function timeInstalls(arena: Arena, rulesync: string): Promise<Installs> {
  const installs: Installs = { rulesync: [], firstAdd: [], warm: [], copy: [] };
  for (let round = 1; round <= INSTALL_ROUNDS; round++) {
    say(`Installing, round ${round} of ${INSTALL_ROUNDS}`);
    installs.rulesync.push(await rulesyncGenerate(arena, rulesync));
    const { seconds, added } = await firstAdd(arena);
    installs.firstAdd.push(seconds);
    installs.warm.push(await warmInstall(arena, added));
    installs.copy.push(await bareWrite(arena));
  }
  return installs;
}

async function timeSyncs(arena: Arena): Promise<Syncs> {
  say("Syncing with nothing to do");
  const { added } = await firstAdd(arena);
  const syncs: Syncs = { bare: [], online: [], offline: [] };
  for (let round = 1; round <= SYNC_ROUNDS; round++) {
    syncs.bare.push(await bareStart(arena));
    syncs.online.push(await idleSync(arena, added));
    syncs.offline.push(await idleSync(arena, added, ["--offline"]));
  }
  return syncs;
}

export async function benchClient({ scratch, startHub }: Stage): Promise<Section> {
  const rulesync = await installTool(RULESYNC);
  const skills = generateSkills(SKILLS);
  const hub = await startHub();
  const arena = { scratch, hub, skills };
  say(`Publishing ${SKILLS} skills`);
  await release(hub, skills);
  say("Waiting for the hub's background work");
  await untilIdle(hub);
  say("Rendering");
  const { seconds: rendering } = await timed(() => renderAll(arena));
  const installs = await timeInstalls(arena, rulesync);
  const syncs = await timeSyncs(arena);
  return clientSection({ skills, rendering, installs, syncs });
}
