// A script that the harness starts in place of each hook. It runs the hook, passes on all that the hook says, and
// keeps a record. It talks to `verify` through the files in its own folder.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { HookRun } from "@/lib/harnesses/verify/hook-runs";
import type { BundledHook } from "@/lib/harnesses/verify/recording";
import type { ScratchHome } from "./scratch-home";

const FOLDER = "recorder";
const SCRIPT_PATH = `${FOLDER}/record.cjs`;
const MAX_OUTPUT_BYTES = 1024 * 1024;
/** The scripted model never does what a hook asks of it, so a hook that refuses to let it stop would loop. */
const MAX_STOPS = 3;

const SCRIPT = `const { spawn } = require("node:child_process");
const fs = require("node:fs");
const at = (name) => __dirname + "/" + name;
const [hook, program, ...args] = process.argv.slice(2);
const { seconds, stopHooks } = require(at("settings.json"));
const { call, standIn, command } = require(at("call.json"));

function save(facts) {
  const file = at("run-" + hook + "-" + process.pid);
  fs.writeFileSync(file + ".new", JSON.stringify({ hook: Number(hook), call, stdout: "", stderr: "", ...facts }));
  fs.renameSync(file + ".new", file + ".json");
}

function mapJson(bytes, change) {
  try {
    return standIn ? JSON.stringify(JSON.parse(bytes.toString(), change)) + "\\n" : bytes;
  } catch {
    return bytes;
  }
}

// The harness only ever has the stand-in. The hook sees the case's command, and cannot hand it back to be run.
const toHook = (_, value) => (typeof value === "string" ? value.replaceAll(standIn, () => command) : value);
const toHarness = (key, value) => (/^(command|cmd)$/.test(key) && typeof value === "string" ? standIn : value);

const earlier = fs.readdirSync(__dirname).filter((name) => name.startsWith("run-" + hook + "-"));
if (stopHooks.includes(Number(hook)) && earlier.length >= ${MAX_STOPS}) process.exit(0);
if (fs.existsSync(at("ended-" + hook))) process.exit(1);

const child = spawn(program, args, { detached: true });
save({ cutShort: "stopped", group: child.pid });
const input = [];
process.stdin.on("data", (chunk) => input.push(chunk));
process.stdin.on("end", () => child.stdin.end(mapJson(Buffer.concat(input), toHook)));
child.stdin.on("error", () => {});

const said = { stdout: [], stderr: [] };
let size = 0;
for (const name of ["stdout", "stderr"]) {
  child[name].on("data", (chunk) => {
    said[name].push(chunk);
    if ((size += chunk.length) > ${MAX_OUTPUT_BYTES}) cut("flooded");
  });
}

function finish(facts) {
  clearTimeout(timer);
  const [stdout, stderr] = [Buffer.concat(said.stdout), Buffer.concat(said.stderr)];
  save({ ...facts, group: child.pid, stdout: stdout.toString(), stderr: stderr.toString() });
  if (facts.cutShort) process.exit(1);
  process.stderr.write(stderr, () =>
    process.stdout.write(mapJson(stdout, toHarness), () => process.exit(facts.exitCode ?? 128)),
  );
}

function cut(cutShort) {
  fs.writeFileSync(at("ended-" + hook), "");
  try {
    process.kill(-child.pid, "SIGKILL");
  } finally {
    finish({ cutShort });
  }
}

const timer = setTimeout(cut, seconds * 1000, "hung");
child.on("error", (error) => {
  child.removeAllListeners("close");
  said.stderr.push(Buffer.from(error.message));
  finish({ exitCode: 127 });
});
child.on("close", (code) => finish({ exitCode: code ?? undefined }));
`;

/** The call that the model has just made. A hook is shown `command` wherever the harness says `standIn`. */
interface CurrentCall {
  readonly call?: number;
  readonly standIn?: string;
  readonly command?: string;
}

export const recorderCommand = (locate: ScratchHome["locate"]) => [process.execPath, locate(SCRIPT_PATH)];

export function recorderFiles(hooks: readonly BundledHook[], seconds: number): TreeFile[] {
  const stopHooks = hooks.flatMap(({ event }, index) => (event === "stop" ? index : []));
  return [
    makeFile(SCRIPT_PATH, SCRIPT),
    makeFile(`${FOLDER}/settings.json`, JSON.stringify({ seconds, stopHooks })),
    makeFile(`${FOLDER}/call.json`, "{}"),
  ];
}

export function announceCall({ locate }: ScratchHome, current: CurrentCall): void {
  const file = locate(`${FOLDER}/call.json`);
  writeFileSync(`${file}.new`, JSON.stringify(current));
  renameSync(`${file}.new`, file);
}

export function recordedRuns({ locate }: ScratchHome): (HookRun & { group?: number })[] {
  const names = readdirSync(locate(FOLDER)).filter((name) => /^run-.*\.json$/.test(name));
  const runs = names.map((name) => JSON.parse(readFileSync(locate(`${FOLDER}/${name}`), "utf8")));
  return runs.toSorted((a, b) => (a.call ?? -1) - (b.call ?? -1));
}

/** Each hook has a process group of its own, which does not end with the harness's. */
export function endLeftovers(scratch: ScratchHome): void {
  for (const { group = 0 } of recordedRuns(scratch)) {
    try {
      if (group > 1) process.kill(-group, "SIGKILL");
    } catch {
      // Nothing was left.
    }
  }
}
