import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { connectSnippets } from "../index";

const SNIPPETS = connectSnippets({
  baseUrl: "https://hub.example/k/KEY",
  marketplace: "web-all",
  plugins: ["a", "b"],
  skills: ["a", "b"],
});

/** Pastes a target's snippet into a shell in which `functions` stand in for programs. */
function paste(target: string, functions: string) {
  const home = mkdtempSync(`${tmpdir()}/snippet-`);
  onTestFinished(() => rmSync(home, { recursive: true }));
  mkdirSync(`${home}/tmp`);
  const [{ text }] = SNIPPETS.find((snippet) => snippet.target === target).steps;
  const { stdout } = spawnSync("bash", ["--norc"], {
    input: `${functions}\n${text}\necho "status $?"\n`,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: `${home}/tmp` },
    cwd: home,
    encoding: "utf8",
  });
  return { stdout, home, leftovers: readdirSync(`${home}/tmp`) };
}

test.each([
  ["claude", "claude"],
  ["codex", "git"],
  ["copilot_cli", "git"],
  ["gemini", "git"],
  ["grok", "grok"],
  ["hermes", "hermes"],
  ["cursor", "git"],
])("the snippet for %s stops at a first command that fails, and leaves nothing", (target, program) => {
  const { stdout, home, leftovers } = paste(target, `${program}() { echo ran; return 7; }`);
  expect(stdout).toBe("ran\nstatus 7\n");
  expect(readdirSync(home)).toEqual(["tmp"]);
  expect(leftovers).toEqual([]);
});

test.each([
  ["codex", "codex"],
  ["copilot_cli", "copilot"],
  ["gemini", "gemini"],
])(
  "the snippet for %s goes on if there is nothing to remove, and stops if adding fails",
  (target, program) => {
    const { stdout } = paste(target, `git() { :; }\n${program}() { echo ran; return 7; }`);
    expect(stdout).toBe("ran\nNothing to replace.\nran\nstatus 7\n");
  },
);

const CLONE = 'git() { mkdir -p "${@: -1}"/plugins/{a,b}; }';

test("Cursor's snippet fails when one plugin cannot be copied, though the next can", () => {
  const { stdout, leftovers } = paste("cursor", `${CLONE}\ncp() { [[ $2 == */b ]]; }`);
  expect(stdout).toBe("status 1\n");
  // The clone's config holds the pull key.
  expect(leftovers).toEqual([]);
});

test("Cursor's snippet succeeds when every plugin is copied", () => {
  const { stdout, home, leftovers } = paste("cursor", CLONE);
  expect(stdout).toBe("status 0\n");
  expect(readdirSync(`${home}/.cursor/plugins/local`).sort()).toEqual(["web-all.a", "web-all.b"]);
  expect(leftovers).toEqual([]);
});

test("the snippet for Hermes names the setting that lets it reach a private address", () => {
  const { cautions } = SNIPPETS.find(({ target }) => target === "hermes");
  expect(cautions).toContainEqual(expect.stringContaining("security.allow_private_urls"));
});
