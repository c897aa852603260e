import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A way to a test's Postgres over TCP on loopback, which the test can cut. `url` leads through it. */
export async function aRelayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = `${url.searchParams.get("host")}/.s.PGSQL.${url.searchParams.get("port")}`;
  const sockets = new Set();
  let cuts = 0;
  let fault = null;

  const keep = (socket) => {
    sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    keep(near);
    if (fault === "drop") near.resetAndDestroy();
    if (fault) return;
    const far = keep(connect(target));
    const madeAt = cuts;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => madeAt === cuts && to.write(bytes));
      for (const event of ["end", "close"]) from.on(event, () => madeAt === cuts && to.end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dropAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    server.close();
    dropAll();
  });

  return {
    url: `postgres://${url.username}@127.0.0.1:${server.address().port}${url.pathname}`,
    /** `drop` ends every connection. `blackhole` passes nothing on, not even that one side has closed. */
    cut(how) {
      fault = how;
      cuts++;
      if (how === "drop") dropAll();
    },
    /** Only new connections get through, as after a failover. */
    restore() {
      fault = null;
    },
  };
}
