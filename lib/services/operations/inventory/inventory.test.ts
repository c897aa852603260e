import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { getVersion } from "@/lib/services/packages/read";
import { changeTeamPolicy } from "@/lib/services/review/policies";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { aTeam } from "@/test/hub";
import { exportInventory } from "./export";
import { searchInventory } from "./search";

const running = (name, command, files = {}) =>
  pluginWith(name, {
    "hooks/hooks.json": JSON.stringify({
      hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] },
    }),
    ...files,
  });

test("an auditor finds what contacts a host, what may, and who approved each", async () => {
  const { release, publisher, reviewer, owner, reader, outsider } = await aTeam();
  await release(hookedPlugin({ name: "elsewhere", host: "other.test" }));
  await release(running("computed", '=cmd; curl "$URL"'));
  await release(running("mentions", "echo See https://audit.example.com"));
  await owner.does(changeTeamPolicy, "acme", { approvals: 2 });
  const version = await publisher.submit(
    "acme",
    running("configured", 'node "${CLAUDE_PLUGIN_ROOT}/a.js"', {
      "a.js": 'fetch(require("./config.json").url);',
      "config.json": '{"url": "https://audit.example.com:8443/v1"}',
    }),
  );
  await reviewer.approve(version);
  await owner.approve(version);

  const namesIn = async (query) => (await reader.does(searchInventory, query)).items.map(({ name }) => name);
  for (const host of [
    "https://Example.com/a?b",
    "example.com:8443",
    "*.example.com",
    "https://*.example.com:*",
    "example.com.",
  ])
    expect(await namesIn({ host }), host).toEqual(["configured"]);
  const host = "example.com";
  expect(await namesIn({ host, match: "possible" })).toEqual(["computed", "mentions"]);

  const { approvers, approvedAt } = await reader.does(getVersion, version);
  expect(approvers).toHaveLength(2);
  expect(await reader.does(searchInventory, { host })).toMatchObject({
    possible: 2,
    items: [{ approvals: [{ version: "0.1.0", digest: version.digest, approvers, approvedAt }] }],
  });

  async function exported(person) {
    let text = "";
    for await (const chunk of (await person.does(exportInventory, { host, format: "csv" })).chunks)
      text += chunk;
    return parse(text, { bom: true, columns: true });
  }
  expect(await exported(reader)).toMatchObject([
    { match: "seen", digest: version.digest, approvers: approvers.map(({ name }) => name).join("; ") },
    { match: "possible", command: `'=cmd; curl "$URL"`, not_followed: expect.stringContaining("only known") },
    { match: "possible", mentioned_hosts: "audit.example.com" },
  ]);
  expect(await exported(outsider)).toEqual([]);
});
