// Requests a second, as wrk counts them.
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { installTool, type Tool } from "@/test/tools";

export const WRK: Tool = { from: "conda-forge", package: "wrk", version: "4.2.0", program: "bin/wrk" };
export const CONNECTIONS = 32;
const MAX_HEADER_BYTES = 1024;

export interface Target {
  readonly url: string;
  readonly scheme?: "Basic";
  readonly token: string;
  /** What every answer must hold. */
  readonly body: Buffer;
}

// wrk reads bodies into Lua only if `response` exists. That slows it, so only `check` defines it.
const SCRIPT = `
local threads = {}
function setup(thread) table.insert(threads, thread) end
function init(args)
  wrong = 0
  if not args[1] then return end
  local expected = io.open(args[1], "rb"):read("*a")
  response = function(status, _, body)
    if status ~= 200 or body ~= expected then wrong = wrong + 1 end
  end
end
function done(summary)
  local e = summary.errors
  local failed = e.connect + e.read + e.write + e.status + e.timeout + threads[1]:get("wrong")
  print(string.format('{"requests":%d,"bytes":%d,"microseconds":%d,"failed":%d}',
    summary.requests, summary.bytes, summary.duration, failed))
end
`;

type Summary = Record<"requests" | "bytes" | "microseconds" | "failed", number>;

export async function prepareLoad(scratch: string) {
  const program = await installTool(WRK);
  const [script, expected] = [join(scratch, "load.lua"), join(scratch, "expected")];
  await writeFile(script, SCRIPT);

  async function run({ url, scheme, token, body }: Target, seconds: number, scriptArgs: readonly string[]) {
    const flags = ["-t1", `-c${CONNECTIONS}`, `-d${seconds}s`, "--timeout", "30s", "-s", script];
    const args = [...flags, "-H", `Authorization: ${scheme ?? "Bearer"} ${token}`, url, ...scriptArgs];
    const { stdout } = await promisify(execFile)(program, args);
    const summary: Summary = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
    const { requests, bytes, microseconds, failed } = summary;
    // Each connection may end in the middle of an answer.
    const most = (requests + CONNECTIONS) * (body.length + MAX_HEADER_BYTES);
    if (failed > 0 || requests === 0 || bytes < requests * body.length || bytes > most) {
      throw new Error(`${url} did not always answer with its ${body.length} bytes:\n${stdout}`);
    }
    return requests / (microseconds / 1e6);
  }

  return {
    /** Loads the target, and compares every answer with its body. */
    async check(target: Target, seconds: number): Promise<void> {
      await writeFile(expected, target.body);
      await run(target, seconds, [expected]);
    },
    rate: (target: Target, seconds: number) => run(target, seconds, []),
  };
}
