import { AppError } from "@/lib/core/errors";
import { listSigningKeys } from "@/lib/services/platform/signing-keys";
import { anonymousContext } from "./anonymous";
import { problemResponse } from "./failure";

/** The hub's public keys as PEM, for anyone: the one in use or all, or else the one that `?id=` names. */
export async function publicKeysResponse(request: Request, which: "current" | "all"): Promise<Response> {
  try {
    const { items } = await listSigningKeys(anonymousContext(request.headers));
    const id = new URL(request.url).searchParams.get("id");
    const keys = items.filter((key) => (id ? key.id === id : which === "all" || !key.retiredAt));
    if (keys.length === 0)
      throw new AppError("not_found", "not_found", "This hub never had a key with that id.");
    const headers = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-cache" };
    return new Response(keys.map(({ publicKey }) => publicKey).join(""), { headers });
  } catch (error) {
    return problemResponse(error, request);
  }
}
