// `npm run fuzz -- [--seed N] [--scale N] [FILE...]`: runs the fuzz tests at length.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { ensureInstalled } from "./build/install.mjs";
import { orExit, runInstalled, StepFailed, say } from "./checkout.mjs";

const USAGE = "Usage: npm run fuzz -- [--seed N] [--scale N] [FILE...]";

function readArguments() {
  try {
    return parseArgs({
      options: {
        seed: { type: "string", default: String(randomInt(1, 2 ** 31)) },
        scale: { type: "string", default: "100" },
      },
      allowPositionals: true,
    });
  } catch {
    throw new StepFailed(USAGE);
  }
}

await orExit(async () => {
  const { values, positionals } = readArguments();
  const { seed, scale } = values;
  if (![seed, scale].every((text) => /^[1-9]\d{0,9}$/.test(text))) {
    throw new StepFailed(`The seed and the scale are whole numbers above 0.\n${USAGE}`);
  }
  await ensureInstalled();

  const again = ["npm run fuzz -- --seed", seed, "--scale", scale, ...positionals].join(" ");
  say(`To try the same inputs again: ${again}`);
  const files = positionals.length > 0 ? positionals : [".fuzz.test.ts"];
  await runInstalled(
    `Fuzzing found a fault. To see it again: ${again}`,
    "vitest/vitest.mjs",
    ["run", ...files],
    {
      stdio: "inherit",
      env: { ...process.env, SKILLCRIB_FUZZ_SEED: seed, SKILLCRIB_FUZZ_SCALE: scale },
    },
  );
});
