import type { HubProcess } from "@/test/hub-process";
import { post, releaseMore, TEAM, untilIdle } from "../hub";
import { copyPackages } from "../records";
import { writerFrom } from "../skills";
import { anyWord } from "./vocabulary";

export const PUBLISHED = 100;
export const VERSIONS = 5;

async function publish(hub: HubProcess, names: readonly string[]): Promise<void> {
  await post(hub, "teams", { slug: TEAM });
  for (let version = 1; version <= VERSIONS; version++) {
    const write = writerFrom(version, anyWord);
    await releaseMore(
      hub,
      names.map((name) => ({ name, files: { "SKILL.md": write.skillFile(name) } })),
    );
  }
  await untilIdle(hub);
}

export async function fill(hub: HubProcess, names: readonly string[]): Promise<void> {
  await publish(hub, names.slice(0, PUBLISHED));
  await copyPackages(hub, names.slice(PUBLISHED));
}
