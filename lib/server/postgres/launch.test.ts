import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { failureOf, launch } from "./launch";

test("the reason for a failure is never a client that was turned away, however many knock", async () => {
  const knocks = ["starting up", "not yet accepting connections", "in recovery mode"].flatMap((state) =>
    Array(10).fill(`FATAL:  the database system is ${state}`),
  );
  const cause = 'FATAL:  could not write to file "pg_wal/xlogtemp.7": No space left on device';
  const lines = [...knocks, cause, ...knocks];
  const heard = [];
  const script = ["-c", 'printf "%s\\n" "$@" >&2; exit 1', "sh", ...lines];
  const server = launch({ folder: tmpdir(), bin: "" }, "/bin/sh", script, (line) => heard.push(line));

  expect(await server.ended).toBe(1);
  expect(failureOf(server)).toBe(cause);
  expect(heard).toEqual(lines);
});
