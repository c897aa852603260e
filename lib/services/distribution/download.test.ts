import { expect, test } from "vitest";
import { claudeAiNotes } from "@/lib/harnesses/serve/hosted";
import { GUARDED_PLUGIN } from "@/test/client";
import { pluginNamed, unzipped } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { refusedAs } from "@/test/refusals";
import { getVersion } from "../packages/read";
import { downloadableSkills, downloadSkill } from "./download";

test("a skill's zip has its folder at the top, and none comes without its guard", async () => {
  const { release, reader } = await aTeam();
  const kit = await release(
    pluginNamed(
      "kit",
      { notes: "See guide.md.", lint: "Lint." },
      { "skills/notes/guide.md": "Guide.", "bin/a+b": "x" },
    ),
  );
  expect(Object.keys(unzipped(await reader.does(downloadSkill, kit, "notes"))).sort()).toEqual([
    "notes/SKILL.md",
    "notes/guide.md",
  ]);
  expect(claudeAiNotes(await reader.does(getVersion, kit))).toEqual([
    expect.stringContaining("bin folder"),
    expect.stringContaining("bin/a+b"),
  ]);
  const guarded = await release(GUARDED_PLUGIN);
  expect(await reader.does(downloadableSkills, guarded)).toEqual([]);
  await refusedAs(reader.does(downloadSkill, guarded, "deploy"), "losses_not_accepted");
});
