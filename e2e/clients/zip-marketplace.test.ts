import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { issueCertificate } from "@/test/certificate";
import { aServedTeam, pluginNamed } from "@/test/delivery";
import { folderOf } from "@/test/folders";
import { claude, REAL_CLIENT, startClient } from "./rig";
import { canIsolate } from "./rig/network";

/** Claude Code takes no zip from localhost, so the sandbox's own hosts file gives loopback this name. */
const HOST = "hub.test";

test(
  "Claude Code installs through marketplace.json over TLS, and takes a recall",
  REAL_CLIENT,
  async (context) => {
    if (!canIsolate()) context.skip("A host name of its own needs a namespace.");
    const { hub, delivery, release, reviewer, client: collection } = await aServedTeam();
    const { key, cert, authority } = issueCertificate(folderOf(), HOST);
    const identity = { key: readFileSync(key), cert: readFileSync(cert) };
    const asked = [];
    const server = createServer(identity, (request, response) => {
      asked.push(request.url);
      if (!delivery.handle(request, response)) response.writeHead(404).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const { port } = server.address();
    Object.assign(hub.config, { url: `https://${HOST}:${port}`, urlIsFixed: true });
    const notes = await release(pluginNamed("notes", { "take-notes": "Be brief." }));

    const env = { NODE_EXTRA_CA_CERTS: authority };
    const client = await startClient(context, claude, { ports: [port], hostNames: [HOST], env });
    const address = `${hub.config.url}/k/${collection.key.key}/marketplace.json`;
    await client.run(["plugin", "marketplace", "add", address]);
    await client.run(["plugin", "install", "notes@acme-all"]);
    expect(await client.skills()).toContain("take-notes");
    expect(asked).toContainEqual(expect.stringMatching(/\/bundles\/acme\/notes\/.+\.zip$/));

    await reviewer.revoke(notes);
    await client.run(["plugin", "marketplace", "update", "acme-all"]);
    await client.run(["plugin", "update", "notes@acme-all"]);
    expect(await client.skills()).not.toContain("take-notes");
  },
);
