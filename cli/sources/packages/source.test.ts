import { expect, test, vi } from "vitest";
import { MANIFEST } from "@/cli/manifest/names";
import { aProject } from "@/test/projects";
import { HubSession } from "./hub-session";
import { HubSource } from "./source";

const [OLD, NEW] = ["https://old.example.com", "https://new.example.com"];

test.each([
  [`// "hub": "${OLD}",\n"hub": "${NEW}",`, NEW],
  [`/* Until May:\n"hub": "${OLD}", */ "hub": "${NEW}",`, NEW],
  [`// "hub": "${OLD}",\n`, undefined],
])("a quick sync asks no hub that only a comment names: %j", async (lines, hub) => {
  const { root: folder, home } = aProject({ [MANIFEST]: `{\n${lines} "format": 1 }` });
  const source = new HubSource();
  const statuses = vi.spyOn(HubSession.prototype, "statuses");
  const run = { root: { scope: "project", folder, home } };
  await source.fingerprint(run);
  expect(statuses).toHaveBeenCalledWith(run, hub, []);
});
