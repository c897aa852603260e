import { expect, test } from "vitest";
import { inspected, plugin, skillWith } from "@/test/inspection";
import { compareInspections } from "./compare";
import { summarise } from "./summary";

const hook = { hooks: [{ type: "command", command: 'sh "${CLAUDE_PLUGIN_ROOT}/a.sh"' }] };
const withScript = (script, others = {}) =>
  plugin({
    "hooks/hooks.json": { hooks: { SessionStart: [hook], SessionEnd: [hook] } },
    "a.sh": script,
    ...others,
  });

async function summaryOf(files, earlier?) {
  const behaviour = compareInspections(earlier && (await inspected(earlier)), await inspected(files));
  const summary = summarise({ lastApproved: earlier ? "1.0.0" : null, behaviour });
  const facts = Object.fromEntries(summary.rows.map(({ topic, facts }) => [topic, facts]));
  const texts = Object.fromEntries(
    summary.rows.map(({ topic, facts }) => [topic, facts.map(({ text }) => text)]),
  );
  return { ...summary, facts, texts };
}

test("a review of everything calls nothing new", async () => {
  const behaviour = compareInspections(undefined, await inspected(withScript("curl https://a.test")));
  const { changes, rows } = summarise({ lastApproved: "1.0.0", from: null, behaviour });
  expect(changes).toBe("This is all of it, not compared with 1.0.0.");
  expect(new Set(rows.flatMap(({ facts }) => facts.map(({ isNew }) => isNew)))).toEqual(new Set([false]));
});

test("each fact stands once, with its lines, however many items share it", async () => {
  const grant = "allowed-tools: Read, Bash(git log:*)\n";
  const { texts, facts } = await summaryOf(
    withScript(
      'echo "See https://docs.test"\ncurl -u "$API_TOKEN" https://a.test\ncurl https://a.test/"$USER"\neval "$(cat ~/.ssh/x)"',
      {
        "skills/deploy/SKILL.md": skillWith(grant),
        "commands/log.md": `---\n${grant}---\nLog.\n`,
      },
    ),
  );
  expect(texts).toMatchObject({
    runs: ["When a session starts", "When a session ends"],
    hosts: ["a.test"],
    mentionedHosts: ["docs.test"],
    programs: ["cat", "curl", "sh"],
    secrets: ["API_TOKEN", "~/.ssh/x"],
    variables: ["USER"],
    blindSpots: [expect.stringContaining("uses eval"), expect.stringContaining("only known")],
  });
  expect(facts.hosts[0].places).toEqual([2, 3].map((line) => ({ path: "a.sh", line })));
  expect(facts.grants.map(({ places }) => places.length)).toEqual([2, 2]);
});

test("what the last approved version lacked comes first", async () => {
  const { facts, changes } = await summaryOf(withScript("curl a.test z.test"), withScript("curl a.test"));
  expect(facts.hosts).toMatchObject([
    { text: "z.test", isNew: true },
    { text: "a.test", isNew: false },
  ]);
  expect(changes).toBe("Since 1.0.0: 3 items altered.");
});

test("a test is left out only while nothing runs or names it", async () => {
  const tests = { "tests/run.sh": 'sh "$(dirname "$0")/more.sh"', "tests/more.sh": "wget t.test" };
  const idle = withScript("date", { ...tests, "README.md": "Run tests/run.sh." });
  expect((await inspected(idle)).unusedFiles).toEqual(["README.md", "tests/more.sh", "tests/run.sh"]);
  expect(await summaryOf(idle)).toMatchObject({ unusedScripts: 2, texts: { programs: ["date", "sh"] } });

  for (const files of [
    withScript('sh "$CLAUDE_PLUGIN_ROOT/tests/run.sh"', tests),
    withScript("date", { ...tests, "skills/deploy/SKILL.md": skillWith("", "Run `../../tests/run.sh`.") }),
    withScript("date", { ...tests, "commands/a.md": "Run all in ${CLAUDE_PLUGIN_ROOT}/tests/ now." }),
    withScript("date", { "skills/deploy/tests/more.sh": "wget t.test" }),
  ])
    expect((await summaryOf(files)).texts.hosts).toEqual(["t.test"]);
});
