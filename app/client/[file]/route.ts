import { anonymousContext } from "@/app/_http/anonymous";
import { problemResponse } from "@/app/_http/failure";
import { clientPackage } from "@/lib/services/distribution/installs/client-package";

// npm may send the credentials of a registry, which mean nothing here, so none are looked at.
export async function GET(request: Request, { params }: { params: Promise<{ file: string }> }) {
  try {
    const tarball = await clientPackage(anonymousContext(request.headers), (await params).file);
    const headers = { "content-type": "application/gzip", "cache-control": "no-cache" };
    return new Response(new Uint8Array(tarball), { headers });
  } catch (error) {
    return problemResponse(error, request);
  }
}
