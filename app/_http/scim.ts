import { isRecord } from "@/lib/core/text/data-formats";
import { refusalOf } from "@/lib/delivery/problem";
import { URNS } from "@/lib/services/identity/scim/protocol";
import { serveScim } from "@/lib/services/identity/scim/serve";
import { anonymousContext } from "./anonymous";
import { problemToSend } from "./failure";
import { readJson } from "./route";

const HEADERS = { "content-type": "application/scim+json", "cache-control": "no-store" };
const SCIM_TYPES: Readonly<Record<string, string>> = {
  invalid_input: "invalidValue",
  invalid_json: "invalidSyntax",
};

function errorResponse(error: unknown, request: Request): Response {
  const { status } = problemToSend(error, request);
  const refusal = refusalOf(error);
  const told = refusal
    ? { detail: refusal.message, scimType: refusal.details.scimType ?? SCIM_TYPES[refusal.code] }
    : { detail: "The hub failed. Its log has the cause." };
  const headers = { ...HEADERS, ...(status === 401 && { "www-authenticate": "Bearer" }) };
  return Response.json({ schemas: [URNS.error], status: String(status), ...told }, { status, headers });
}

/** SCIM has its own token, media type and error format. It is not rate-limited: a deactivation must not wait. */
export async function scimRoute(
  request: Request,
  { params }: { params: Promise<{ path: string[] }> },
): Promise<Response> {
  const ctx = anonymousContext(request.headers);
  try {
    const { status, body } = await serveScim(ctx, {
      method: request.method,
      path: (await params).path,
      query: Object.fromEntries(new URL(request.url).searchParams),
      authorization: request.headers.get("authorization") ?? "",
      json: () => readJson(request),
    });
    if (!body) return new Response(null, { status });
    const created = status === 201 && isRecord(body.meta) && { location: String(body.meta.location) };
    return Response.json(body, { status, headers: { ...HEADERS, ...created } });
  } catch (error) {
    return errorResponse(error, request);
  }
}
