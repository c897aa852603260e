import type { ServerResponse } from "node:http";

export function sendFault(response: ServerResponse): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  const problem = { status: 500, code: "internal_error", detail: "The hub failed. Its log has the cause." };
  sendJson(response, 500, problem, "application/problem+json");
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: object,
  type = "application/json",
): void {
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}
