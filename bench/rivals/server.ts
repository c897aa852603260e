// Another maker's server, as a child process on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const START_LIMIT_MS = 60_000;
const POLL_MS = 100;

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs `command` with `home` as its home and no other settings, and resolves when it answers on `port`. */
export async function startServer(command: readonly string[], home: string, port: number): Promise<Server> {
  const [program = "", ...args] = command;
  const env = { HOME: home, NODE_ENV: "production" } as const;
  const child = spawn(program, args, { cwd: home, env, stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(child, "close");
  const end = () => child.kill();
  process.once("exit", end);
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => {
    process.off("exit", end);
    end();
    await ended;
  };

  const deadline = Date.now() + START_LIMIT_MS;
  while (child.exitCode === null && Date.now() < deadline) {
    if (await fetch(url, { method: "HEAD" }).catch(() => undefined)) return { url, stop };
    await sleep(POLL_MS);
  }
  await stop();
  throw new Error(`${command.join(" ")} did not answer at ${url}.`);
}
