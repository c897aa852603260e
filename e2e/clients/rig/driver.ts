import type { Driver as HarnessDriver } from "@/lib/harnesses/kit/driver";
import { findHarness } from "@/lib/harnesses/registry";
import type { Tool } from "@/test/tools";
import type { Client } from "./client";

/** A harness's own driver, with the pinned programs and what only the tests ask of it. */
export type Driver = HarnessDriver & {
  /** The name that users type. */
  command: string;
  /** What goes on PATH, by name: the program and whatever it needs. */
  programs: Record<string, Tool>;
  /** The names of the skills that the program loads now, without any plugin prefix. */
  listSkills?(client: Client): Promise<string[]>;
  /** Text that holds the descriptions of those skills. By default, what a turn sends to the model. */
  describeSkills?(client: Client): Promise<string>;
  /** Installs a folder in this program's own plugin layout. */
  installPlugin?(client: Client, folder: string, name: string): Promise<void>;
};

/** What the harness's own folder says about running it. */
export function driverOf(target: string, program?: string): HarnessDriver & { command: string } {
  const { driver, setup } = findHarness(target) ?? {};
  const [command = program] = setup?.programs ?? [];
  if (!driver || !command) throw new Error(`The harness ${target} has no driver.`);
  return { ...driver, command };
}
