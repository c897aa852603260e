import { cp } from "node:fs/promises";
import path from "node:path";
import { KILO, RIPGREP } from "@/test/tools";
import { type Driver, driverOf } from "../driver";

export const kilo: Driver = {
  ...driverOf("kilo"),
  programs: { kilo: KILO, rg: RIPGREP },

  async listSkills(client) {
    const { stdout } = await client.paste(
      'kilo debug skill > "$TMPDIR/skills.json"; cat "$TMPDIR/skills.json"',
    );
    return JSON.parse(stdout).map((skill: { name: string }) => skill.name);
  },

  async installPlugin(client, folder) {
    await cp(folder, path.join(client.sandbox.project, ".kilo"), { recursive: true });
  },
};
