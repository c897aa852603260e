import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { aFolder, aHub, createTeam, postgresPid } from "../process/operator";
import { aPlugin, eventually, expectWhole, fsckOf, isAbsent, publish, untilReady } from "./observe";
import { childrenOf } from "./own-postgres";

const PUBLISHERS = 4;
const env = { SKILLCRIB_MAX_WRITES_PER_MINUTE: "100000" };

/** Which processes each kind of crash takes, given the hub's id and its Postgres's. */
const VICTIMS = {
  hub: (hub) => [hub],
  "Postgres's workers": (_, postmaster) => childrenOf(postmaster),
  "hub and Postgres": (hub, postmaster) => [...childrenOf(postmaster), postmaster, hub],
  Postgres: (_, postmaster) => [...childrenOf(postmaster), postmaster],
  postmaster: (_, postmaster) => [postmaster],
};

function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    // A worker may follow its siblings before its own turn.
    if (error.code !== "ESRCH") throw error;
  }
}

/** From 0 to 1, and the same for the same seed and round. */
function fractionFor(seed, round) {
  return createHash("sha256").update(`${seed} ${round}`).digest().readUInt32BE() / 2 ** 32;
}

/** Publishers that send one upload of two plugins after another, until `stop`. */
function startPublishers(hub, round) {
  const uploads = [];
  let stopped = false;
  const publishers = Array.from({ length: PUBLISHERS }, async (_, publisher) => {
    for (let patch = 0; !stopped; patch++) {
      const version = `${round + 1}.0.${patch}`;
      const plugins = ["left", "right"].map((side) => aPlugin(`${side}-${publisher}`, { version, notes: 8 }));
      const upload = { plugins };
      uploads.push(upload);
      const began = performance.now();
      // One publisher approves, so that jobs are under way too.
      upload.answer = await publish(hub, plugins, { approve: publisher === 0 }).catch((error) => ({ error }));
      upload.ms = performance.now() - began;
    }
  });
  return {
    uploads,
    stop() {
      stopped = true;
      return Promise.all(publishers);
    },
  };
}

const isAcknowledged = ({ answer }) => answer?.status < 300;

/** An upload is there whole, or, if it was not acknowledged, not at all. Tells whether it is there. */
async function checkUpload(hub, upload) {
  const absent = await Promise.all(upload.plugins.map((plugin) => isAbsent(hub, plugin)));
  if (!isAcknowledged(upload) && absent.every(Boolean)) return false;
  expect(absent, `An upload answered with ${upload.answer.status} lacks a plugin`).not.toContain(true);
  for (const plugin of upload.plugins) await expectWhole(hub, plugin);
  return true;
}

/** Kills during publishes, once a round, and checks what is left. Gives the hub and what happened. */
export async function killDuringPublishes({ rounds, seed }) {
  const dataDir = await aFolder();
  let hub = await aHub({ dataDir, env });
  await createTeam(hub);
  const tally = { acknowledged: 0, interrupted: 0, storedUnacknowledged: 0, roundsThatInterrupted: 0 };
  const stored = [];

  for (let round = 0; round < rounds; round++) {
    const [kind, victimsOf] = Object.entries(VICTIMS)[round % Object.keys(VICTIMS).length];
    const postmaster = await postgresPid(dataDir);
    const { uploads, stop } = startPublishers(hub, round);
    await eventually(() => expect(uploads.filter(isAcknowledged).length).toBeGreaterThanOrEqual(PUBLISHERS));
    // The moment is a share of one publish, so that it covers each step on a machine of any speed.
    await sleep(fractionFor(seed, round) * uploads.findLast(isAcknowledged).ms);

    const victims = victimsOf(hub.pid, postmaster);
    expect(uploads.filter(({ answer }) => !answer)).toHaveLength(PUBLISHERS);
    for (const pid of victims) kill(pid);
    await stop();

    const interrupted = uploads.filter((upload) => !isAcknowledged(upload));
    if (victims.includes(hub.pid)) {
      await hub.stop("SIGKILL");
      hub = await aHub({ dataDir, env });
    } else {
      for (const { answer } of interrupted) {
        expect(answer.json, `${kind}:\n${hub.log()}`).toMatchObject({ code: "database_unavailable" });
      }
    }
    await untilReady(hub);

    for (const upload of uploads) {
      if (!(await checkUpload(hub, upload))) continue;
      stored.push(...upload.plugins);
      if (!isAcknowledged(upload)) tally.storedUnacknowledged++;
    }
    tally.acknowledged += uploads.length - interrupted.length;
    tally.interrupted += interrupted.length;
    if (interrupted.length > 0) tally.roundsThatInterrupted++;
  }

  // A later crash has taken nothing that an earlier one left, and added nothing.
  const { problems, versions, orphans } = await fsckOf(hub);
  expect({ problems, versions }).toEqual({ problems: [], versions: stored.length });
  expect(tally.roundsThatInterrupted).toBeGreaterThan(rounds / 2);
  return { hub, tally: { ...tally, versions, orphans } };
}
