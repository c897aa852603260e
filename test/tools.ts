// Outside programs that tests need, installed at pinned versions into a cache. See docs/contributors/testing.md.
import { installTool, type Tool } from "./tools/install";

export { cacheFolder, installTool, type Tool } from "./tools/install";
export * from "./tools/pins";

/** Says loudly that tests are skipped, and why. With CI=true it throws: a green CI ran everything. */
export function announceSkip(what: string, why: string): void {
  if (process.env.CI === "true") throw new Error(`CI=true forbids skipping ${what}: ${why}`);
  process.stderr.write(`\n*** SKIPPED: ${what} ***\n${why}\n\n`);
}

/**
 * The path of the tool's program, or undefined after announcing why it cannot be had.
 *
 *     const minio = await toolOrSkip(MINIO);
 *     describe.skipIf(!minio)("S3", () => { ... });
 */
export async function toolOrSkip(tool: Tool): Promise<string | undefined> {
  try {
    return await installTool(tool);
  } catch (error) {
    announceSkip(`tests that need ${tool.package} ${tool.version}`, (error as Error).message);
    return undefined;
  }
}
