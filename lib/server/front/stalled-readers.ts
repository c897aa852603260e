import type { Server, Socket } from "node:net";

const CHECK_MS = 5000;
const MAX_IDLE_CHECKS = 6;

/** Closes each connection whose caller has taken none of a waiting answer for 30 seconds. It costs a request nothing. */
export function dropStalledReaders(server: Server): void {
  const progress = new Map<Socket, { sent: number; idleChecks: number }>();
  server.on("connection", (socket) => {
    progress.set(socket, { sent: 0, idleChecks: 0 });
    socket.on("close", () => progress.delete(socket));
  });
  const timer = setInterval(() => {
    for (const [socket, last] of progress) {
      const sent = socket.bytesWritten - socket.writableLength;
      last.idleChecks = socket.writableLength > 0 && sent === last.sent ? last.idleChecks + 1 : 0;
      last.sent = sent;
      // A reset also frees what the system has buffered.
      if (last.idleChecks >= MAX_IDLE_CHECKS) socket.resetAndDestroy();
    }
  }, CHECK_MS).unref();
  server.on("close", () => clearInterval(timer));
}
