import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { CHECKOUT } from "@/test/hub-process";
import { RELEASES, startOnRelease, TODAY } from "./stored";
import { apiSurface, commandSurface, failingRoutes, settingSurface, targetSurface } from "./surface";

/** The released lines that today's lists lack. */
function gone(released: Record<string, string[]>, today: Record<string, string[]>) {
  expect(Object.values(released).flat()).not.toEqual([]);
  return Object.entries(released).flatMap(([name, lines]) =>
    today[name]
      ? lines.filter((line) => !today[name].includes(line)).map((line) => `${name}: ${line}`)
      : [name],
  );
}

/** Inputs that a released call now demands, though its callers cannot know of them. */
function newDemands(released: Record<string, string[]>, today: Record<string, string[]>) {
  return Object.entries(released).flatMap(([call, known]) => {
    const lines = today[call] ?? [];
    const isInKnownInput = (line: string) =>
      /^(query|header) [\w-]+$/.test(line) || known.includes(/^(request\S*)\.\w+$/.exec(line)?.[1]);
    return lines
      .filter(
        (line) => !known.includes(line) && isInKnownInput(line) && !lines.includes(`${line} may be left out`),
      )
      .map((line) => `${call}: ${line}`);
  });
}

describe.each(RELEASES.map((release) => [release.name, release]))(
  "all that %s offered is still there",
  (_, release) => {
    const { surface, credentials } = release;
    let hub;
    beforeAll(async () => {
      hub = await startOnRelease(release, "database");
    });
    afterAll(() => hub?.close());

    test("API calls, with their inputs and the fields of their answers", () => {
      const today = apiSurface(CHECKOUT);
      expect(gone(surface.api, today)).toEqual([]);
      expect(newDemands(surface.api, today)).toEqual([]);
    });

    test.each(["client", "hub"])("the %s's commands and flags", { timeout: 300_000 }, async (program) => {
      const folder = folderOf();
      const today = await commandSurface(TODAY[program], { cwd: folder, env: { HOME: folder } });
      expect(gone(surface.commands[program], today)).toEqual([]);
    });

    test("settings", async () => {
      const today = await settingSurface(TODAY, folderOf(), hub.url, credentials.people.reader.token);
      expect(gone(surface.settings, today)).toEqual([]);
    });

    test("targets and their forms", async () => {
      expect(gone({ target: surface.targets }, { target: await targetSurface(hub.as("reader")) })).toEqual(
        [],
      );
    });

    test("delivery paths, and other routes outside the API", async () => {
      expect(await failingRoutes(surface.routes, hub.url, credentials.keys.reader)).toEqual([]);
    });
  },
);
