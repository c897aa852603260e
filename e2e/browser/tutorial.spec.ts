import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { claude, REAL_CLIENT, type RunningTest, startClient } from "@/e2e/clients/rig";
import { CHECKOUT, startHub } from "@/test/hub-process";
import { followInBrowser, readTutorial, type TutorialStep } from "./support/tutorial";

const test = base.extend<{ running: RunningTest }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  running: async ({}, use, info) => {
    const cleanUps: (() => unknown)[] = [];
    await use({
      onTestFinished: (cleanUp) => cleanUps.unshift(cleanUp),
      skip: (why) => info.skip(true, why) as never,
    });
    for (const cleanUp of cleanUps) await cleanUp();
  },
});

/** The text as the tutorial prints it: with the default port, and words in place of secrets. */
function asPrinted(text: string, port: number): string {
  return text
    .replaceAll(`:${port}`, ":3000")
    .replace(/\/setup\/\S+/, "/setup/SECRET")
    .replace(/\/k\/[^/]+/g, "/k/KEY");
}

test("the tutorial leads from npm start to a skill and a guard in Claude Code", async ({ page, running }) => {
  test.setTimeout(REAL_CLIENT.timeout);
  const [start, account, write, publish, connect, skill, guard, cleanUp, ...untested] = readTutorial();
  expect(untested).toEqual([]);

  const hub = await startHub({
    command: [...start.commands[0].split(" "), "--prefix", CHECKOUT, "--"],
    bootstrap: false,
    env: { npm_config_update_notifier: "false" },
  });
  running.onTestFinished(() => hub.stop());
  expect(asPrinted(hub.output(), hub.port)).toContain(start.texts[0]);

  const client = await startClient(running, claude, { ports: [hub.port] });
  const { project } = client.sandbox;
  async function follow({ commands, actions }: TutorialStep) {
    for (const command of commands) await client.paste(command);
    await followInBrowser(page, actions, project);
  }

  await page.goto(hub.setupUrl ?? "");
  for (const step of [account, write, publish]) await follow(step);

  await test.step("Claude Code installs the plugin by the page's snippet", async () => {
    await followInBrowser(page, connect.actions.slice(0, -1), project);
    const snippet = await page.locator("#connect pre").innerText();
    expect(asPrinted(snippet.trim(), hub.port)).toBe(connect.texts[0]);
    await client.paste(snippet);
    await followInBrowser(page, connect.actions.slice(-1), project);
  });

  await test.step("the skill's instructions reach the model", async () => {
    await follow(skill);
    const instructions = /^---\n(.+)\nEOF$/m.exec(write.commands.join("\n"))?.[1];
    expect((await client.turn([], skill.texts[0])).sentToModel).toContain(instructions);
  });

  const [prompt, reason] = guard.texts;
  const forbidden = prompt.slice(prompt.lastIndexOf(": ") + 2);
  const scratch = join(project, forbidden.split(" ").at(-1) ?? "");

  await test.step("the guard blocks the command, and says why", async () => {
    await follow(guard);
    expect((await client.turn([forbidden], prompt)).sentToModel).toContain(reason);
    expect(existsSync(scratch)).toBe(true);
  });

  await test.step("once the plugin is removed, the same command runs", async () => {
    await follow(cleanUp);
    await client.turn([forbidden], prompt);
    expect(existsSync(scratch)).toBe(false);
  });
});
