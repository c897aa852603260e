import { Server } from "proxy-chain";
import { onTestFinished } from "vitest";

const PASSWORD = "p@ss word";

/** A real HTTP proxy on loopback that wants a password, and finds every name on loopback. It closes with the test. */
export async function aProxy() {
  const asked = [];
  const server = new Server({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ request, username, password }) {
      asked.push(`${request.method} ${request.url}`);
      return {
        requestAuthentication: username !== "hub" || password !== PASSWORD,
        dnsLookup: (_name, { all }, done) =>
          done(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4),
      };
    },
  });
  await server.listen();
  onTestFinished(() => server.close(true));
  const host = `127.0.0.1:${server.port}`;
  return { asked, host, url: `http://hub:${encodeURIComponent(PASSWORD)}@${host}` };
}
