import type { Driver } from "@/lib/harnesses/kit/driver";
import { opencodeDriver } from "../opencode/driver";

/** A fork of OpenCode, with its own names for the same switches. */
export const kiloDriver: Driver = {
  setUp(modelUrl) {
    const switches = Object.entries(opencodeDriver.setUp(modelUrl).env);
    const renamed = switches.map(([name, value]) => [name.replace("OPENCODE_", "KILO_"), value]);
    return { env: { ...Object.fromEntries(renamed), KILO_TELEMETRY_LEVEL: "off" } };
  },
  // Unlike OpenCode it asks before most commands. This answers yes, and leaves denials in force.
  agent: { ...opencodeDriver.agent, turnArguments: (prompt) => ["run", "--auto", prompt] },
};
