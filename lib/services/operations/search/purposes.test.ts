import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTeam } from "@/lib/services/identity/teams/teams";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { aHub } from "@/test/hub";
import { PURPOSES } from "@/test/search-purposes";
import { searchPackages } from "./search";

test.skipIf(!hasCorpus)(
  "a search by purpose has its answer in the first three, nine times in ten",
  async () => {
    const admin = await (await aHub()).addPerson("admin", { isAdmin: true });
    const archives = (await readdir(CORPUS)).filter((name) => name.endsWith(".tar.gz"));
    for (const [index, archive] of archives.entries()) {
      await admin.does(createTeam, { slug: `team-${index}` });
      await admin.upload(`team-${index}`, await readFile(join(CORPUS, archive)), { fileName: archive });
    }
    const firstThree = async (q, team = undefined) =>
      (await admin.does(searchPackages, { q, team, limit: 3 })).items.map(({ name }) => name);

    const missed = [];
    for (const [q, ...answers] of PURPOSES) {
      const names = await firstThree(q);
      if (!names.some((name) => answers.includes(name))) missed.push(`${q}: ${names}`);
    }
    expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(PURPOSES.length / 10);
    const team = `team-${archives.indexOf("wshobson_agents.tar.gz")}`;
    for (const [q, answer] of PURPOSES.slice(0, 2)) expect((await firstThree(q, team))[0]).toBe(answer);
  },
  300_000,
);
