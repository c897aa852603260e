import type { Driver } from "@/lib/harnesses/kit/driver";
import { opencodeDriver } from "../opencode/driver";

export const opencodeV2Driver: Driver = {
  // It still takes OpenCode 1's switches and provider settings.
  setUp: opencodeDriver.setUp,
  agent: {
    // Without --standalone it would leave a background service running.
    turnArguments: (prompt) => ["run", "--standalone", "--auto", prompt],
    shell: (command) => ({ name: "shell", input: { command } }),
    write: (path, content) => ({ name: "write", input: { path, content } }),
    read: (path) => ({ name: "read", input: { path } }),
  },
};
