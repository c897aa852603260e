import { route } from "@/app/_http/route";
import { LIST_BUNDLE_HASHES } from "@/lib/api/calls/installs";
import { listBundleHashes } from "@/lib/services/distribution/installs/bundle-hashes";

export const POST = route(LIST_BUNDLE_HASHES, ({ ctx, body }) => listBundleHashes(ctx, body));
