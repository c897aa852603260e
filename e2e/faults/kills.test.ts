import { beforeAll, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { killDuringPublishes } from "./kills";

beforeAll(ensureBuilt);

test("each kind of kill -9 during publishes loses nothing acknowledged, and leaves nothing half there", async () => {
  await killDuringPublishes({ rounds: 5, seed: 1 });
}, 300_000);
