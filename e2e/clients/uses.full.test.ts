import { expect, test } from "vitest";
import { setupOptionsOf } from "@/app/connect/setup-options";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { createKey } from "@/lib/services/distribution/keys/create";
import { changeTeam } from "@/lib/services/identity/teams/teams";
import { getUsage } from "@/lib/services/operations/usage/series";
import { listSkillUses } from "@/lib/services/operations/usage/uses";
import { ALL, pluginNamed, serveDelivery } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { follow, portOf } from "./connect-page";
import { claude, codex, copilot, gemini, opencode, REAL_CLIENT, startClient } from "./rig";

const PROMPT = "a-private-prompt";
/** The reporter's process must be done before the sandbox ends with the turn. */
const PAUSE = "sleep 2";

const HARNESSES = [
  { target: "claude", driver: claude, use: () => ({ name: "Skill", input: { skill: "kit:notes" } }) },
  {
    target: "codex",
    driver: codex,
    use: async (client) =>
      `cat ${(await client.paste("find ~/.codex/plugins/cache -path '*/notes/SKILL.md'")).stdout.trim()}`,
  },
  { target: "copilot_cli", driver: copilot, use: () => ({ name: "skill", input: { skill: "notes" } }) },
  { target: "gemini", driver: gemini, use: () => ({ name: "activate_skill", input: { name: "notes" } }) },
  { target: "opencode", driver: opencode, use: () => ({ name: "skill", input: { name: "notes" } }) },
];

async function aUser(context, { target, driver }, { withReporter, env = () => ({}) }) {
  const world = await aTeam();
  await world.release(pluginNamed("kit", { notes: "Take notes.", lint: "Lint." }));
  await world.owner.does(changeTeam, "acme", { countUses: true });
  const logged = [];
  const log = Object.assign(
    Object.create(world.hub.log),
    Object.fromEntries(
      ["trace", "debug", "info", "warn", "error"].map((level) => [level, (...line) => logged.push(line)]),
    ),
  );
  const { origin, stop } = await serveDelivery({ ...world.hub, log });
  const { key } = await world.reader.does(createKey, ALL, {});
  const base = `${origin}/k/${key}`;
  const client = await startClient(context, driver, { ports: [portOf(origin)], env: env(base) });
  const setups = setupOptionsOf(await world.reader.does(describeCollection, ALL), {
    hubUrl: origin,
    clientUrl: origin,
    key,
    countUses: withReporter,
  });
  const { steps } = setups.find(({ id }) => id === target).options[0];
  await follow(client, {
    steps: steps.map((step) => ({ ...step, text: step.text.replace("--auto-update", "--consent") })),
  });

  async function expectOneUse() {
    await stop();
    expect((await world.reader.does(listSkillUses, "acme")).items).toEqual([
      { package: "kit", skill: "notes", uses: 1 },
    ]);
    expect([...(await world.sql`select harness from skill_uses`)]).toEqual([{ harness: target }]);
    const tables = await world.sql`select tablename from pg_tables where schemaname = 'public'`;
    const stored = await Promise.all(
      tables.map(({ tablename }) => world.sql`select * from ${world.sql(tablename)}`),
    );
    expect(JSON.stringify([stored, logged])).not.toMatch(
      new RegExp(`${PROMPT}|${PAUSE}|${client.sandbox.project}`),
    );
  }
  return { ...world, client, base, expectOneUse };
}

test.for(HARNESSES)(
  "the reporter counts the one skill that a turn of $target uses",
  REAL_CLIENT,
  async (harness, context) => {
    const { client, reader, expectOneUse } = await aUser(context, harness, { withReporter: true });
    await client.turn([await harness.use(client), PAUSE], PROMPT);
    await expectOneUse();
    const { series } = await reader.does(getUsage, "acme", { by: "harness" });
    expect(series.map(({ name }) => name)).toEqual([harness.target]);
  },
);

test.for([
  ["claude", "/kit:notes"],
  ["codex", "$kit:notes"],
])("the reporter counts a skill that is typed in %s", REAL_CLIENT, async ([id, typed], context) => {
  const { client, expectOneUse } = await aUser(
    context,
    HARNESSES.find(({ target }) => target === id),
    { withReporter: true },
  );
  await client.turn([PAUSE], `${typed} ${PROMPT}`);
  await expectOneUse();
});

const TELEMETRY = {
  claude: (base) => ({
    CLAUDE_CODE_ENABLE_TELEMETRY: "1",
    OTEL_LOGS_EXPORTER: "otlp",
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_EXPORTER_OTLP_ENDPOINT: `${base}/otlp`,
    OTEL_LOG_TOOL_DETAILS: "1",
  }),
  codex: () => ({}),
};

test.for(HARNESSES.filter(({ target }) => target in TELEMETRY))(
  "the telemetry of $target counts the one skill that a turn uses",
  REAL_CLIENT,
  async (harness, context) => {
    const { client, base, expectOneUse } = await aUser(context, harness, {
      withReporter: false,
      env: TELEMETRY[harness.target],
    });
    if (harness.target === "codex")
      await client.paste(
        `printf '\\n[otel]\\nexporter = { otlp-http = { endpoint = "${base}/otlp/v1/logs", protocol = "json" } }\\n' >> ~/.codex/config.toml`,
      );
    await client.turn([await harness.use(client), PAUSE], PROMPT);
    await expectOneUse();
  },
);
