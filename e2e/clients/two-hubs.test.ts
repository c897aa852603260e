import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { ALL, clientOf, pluginNamed } from "@/test/delivery";
import { folderOf } from "@/test/folders";
import { aTeam } from "@/test/hub";
import { startHub } from "@/test/hub-process";
import { REAL_CLIENT } from "./rig";

const WHOLE = ["claude", "codex", "copilot_cli", "cursor", "gemini", "grok"];

test(
  "two hub processes, in different time zones and locales, give git the same commits",
  REAL_CLIENT,
  async () => {
    const { dir, databaseUrl, release, reader } = await aTeam();
    await release(pluginNamed("one", { review: "First." }, { "Z.md": "Z", "ä.md": "A" }));
    await release(pluginNamed("two", { review: "Second." }));
    const { key } = await reader.does(createKey, ALL, {});
    const hubs = [];
    for (const machine of [{ TZ: "UTC" }, { TZ: "Asia/Tokyo", LANG: "sv_SE.UTF-8" }]) {
      const env = { ...machine, DATABASE_URL: databaseUrl };
      // Each hub locks its own data folder. The blobs are shared, as a bucket would be.
      const dataDir = folderOf();
      await symlink(join(dir, "blobs"), join(dataDir, "blobs"));
      const hub = await startHub({ bootstrap: false, dataDir, env });
      onTestFinished(async () => void (await hub.stop()));
      hubs.push(clientOf(`${hub.url}/k/${key}`));
    }

    for (const path of [...WHOLE, "agent-plugins/acme/one", "gemini/acme/two"]) {
      const [first, second] = await Promise.all(hubs.map((hub) => hub.clone(path)));
      expect(second.head, path).toBe(first.head);
    }
  },
);
