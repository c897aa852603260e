import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { GUARDED_PLUGIN, skillcrib } from "@/test/client";
import { folderOf } from "@/test/folders";

const TOKEN = "t".repeat(32);
const teams = [{ slug: "acme", description: "", usedHarnesses: ["zed"] }];
/** Every call of a login finds its own fields in this. */
const ANSWER = {
  ...{ code: "AB", url: "", secret: "s", expiresIn: 60, interval: 1, state: "approved" },
  ...{ id: "1", name: "Ada", email: null, isAdmin: false, teams },
};

test("check leads with the harnesses that the last login learnt of, without asking the hub", async () => {
  let requests = 0;
  const server = createServer((request, response) => {
    requests++;
    response.end(JSON.stringify({ ...ANSWER, token: request.url.endsWith("/me") ? null : TOKEN }));
  });
  onTestFinished(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = folderOf();
  const options = { cwd: folderOf(), env: { HOME: home, XDG_CONFIG_HOME: home } };
  const login = await skillcrib(
    ["login", `http://127.0.0.1:${server.address().port}`, "--no-browser"],
    options,
  );
  expect(login).toMatchObject({ code: 0 });

  requests = 0;
  const { stdout } = await skillcrib(["check", folderOf(GUARDED_PLUGIN)], options);
  expect(stdout).toMatch(/components +Zed\n/);
  expect(stdout).not.toContain("Codex");
  expect(requests).toBe(0);
});
