import { expect, test } from "vitest";
import { addMirror } from "@/lib/services/distribution/mirrors/manage";
import { changeTeam } from "@/lib/services/identity/teams/teams";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, pluginNamed, serveDelivery } from "@/test/delivery";
import { startGitea } from "@/test/gitea";
import { addTeam, aTeam } from "@/test/hub";
import { pusherOf } from "@/test/mirrors";
import { allow } from "@/test/receivers";
import { GITEA, toolOrSkip } from "@/test/tools";
import { connectPage, follow, portOf } from "./connect-page";
import { claude, codex, REAL_CLIENT, startClient } from "./rig";

const HARNESSES = [
  {
    driver: claude,
    install: "plugin install",
    update: "claude plugin marketplace update acme-all && claude plugin update kit@acme-all",
  },
  { driver: codex, install: "plugin add", update: "codex plugin marketplace upgrade acme-all" },
];

test.for(HARNESSES)(
  "$driver.command installs from a mirror, takes an update, and loses a recalled plugin",
  REAL_CLIENT,
  async ({ driver, install, update }, context) => {
    const gitea = await startGitea((await toolOrSkip(GITEA)) ?? context.skip("Gitea cannot be installed"));
    context.onTestFinished(gitea.stop);
    const world = await aTeam();
    const { hub, release, owner, reviewer } = world;
    allow(hub, gitea);
    const { url, urlWithToken } = await gitea.addRepository("marketplace");
    const first = await release(pluginNamed("kit", { "first-skill": "One." }));
    await owner.does(addMirror, ALL, { url, target: driver.command, credential: gitea.token });
    const push = pusherOf(world);
    await push();

    const client = await startClient(context, driver, { ports: [gitea.port] });
    const ours = async () => (await client.skills()).filter((name) => /^(first|second)-skill$/.test(name));
    await client.paste(
      `${driver.command} plugin marketplace add ${urlWithToken} && ${driver.command} ${install} kit@acme-all`,
    );
    expect(await ours()).toEqual(["first-skill"]);

    const second = await release(pluginNamed("kit", { "second-skill": "Two." }));
    await push();
    await client.paste(update);
    expect(await ours()).toEqual(["second-skill"]);

    for (const version of [first, second]) await reviewer.revoke(version);
    await push();
    await client.paste(update);
    expect(await ours()).toEqual([]);
  },
);

test.for(HARNESSES)(
  "$driver.command keeps a package, and gets its updates, after a rename and a move",
  REAL_CLIENT,
  async ({ driver, update }, context) => {
    const world = await aTeam();
    const beta = await addTeam(world, "beta");
    const first = await world.release(pluginNamed("kit", { "first-skill": "One." }));
    const { origin } = await serveDelivery(world.hub);
    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    await follow(client, await connectPage(world.reader, ALL, origin, driver.command));

    await world.reviewer.does(changePackage, first, { name: "toolbox" });
    await world.admin.does(changePackage, first, { team: "beta" });
    await world.owner.does(changeTeam, "acme", { slug: "apex" });
    await client.paste(update);
    expect(await client.skills()).toContain("first-skill");
    await beta.release(pluginNamed("toolbox", { "second-skill": "Two." }));
    await client.paste(update);
    expect(await client.skills()).toContain("second-skill");
  },
);
