// The reporter's own git repository. It holds the caller's address, so it is built for each request, and is small.

import { ADVERTISEMENT_TYPE, RESULT_TYPE } from "@/lib/git/packets";
import { commitOf, treeOf } from "@/lib/git/trees";
import { packObjects, packOf, partInMemory } from "@/lib/git/write-pack";
import { REPORTER, reporterMarketplace, reporterPlugin } from "@/lib/harnesses/serve/reporter";
import { marketplaceFor } from "@/lib/harnesses/serve/serving";
import { bodyOf } from "../body";
import { advertisementOf, negotiationFor, parseUploadRequest } from "../git/protocol";
import { transfer } from "../git/serve";
import { headingOf } from "../plugins/listing";
import { type DeliveryRequest, notServed, type Reply } from "../request";

function objectsFor({ catalog, params: [target = ""], baseUrl }: DeliveryRequest) {
  const heading = headingOf(catalog);
  const name = reporterMarketplace(heading.name);
  const marketplace = marketplaceFor(target);
  const plugin = reporterPlugin(target, marketplace ? REPORTER.name : name, baseUrl());
  if (!plugin) throw notServed("a reporter for this target");
  const path = `plugins/${REPORTER.name}`;
  const files = marketplace
    ? [
        ...marketplace.catalog({
          ...heading,
          ...REPORTER,
          name,
          plugins: [{ ...REPORTER, version: plugin.version, path }],
        }),
        ...plugin.files.map((file) => ({ ...file, path: `${path}/${file.path}` })),
      ]
    : plugin.files;
  const root = treeOf(files);
  return { commit: commitOf(root.id), objects: root.objects };
}

export async function advertiseReporter(request: DeliveryRequest): Promise<Reply> {
  return { body: bodyOf(advertisementOf(objectsFor(request).commit.id), ADVERTISEMENT_TYPE) };
}

export async function uploadReporter(request: DeliveryRequest): Promise<Reply> {
  const upload = parseUploadRequest(request.payload);
  if (!upload.done) return { body: bodyOf(negotiationFor(upload), RESULT_TYPE) };
  const { commit, objects } = objectsFor(request);
  const pack = packOf([partInMemory(await packObjects([commit, ...objects]))]);
  return { type: RESULT_TYPE, stream: transfer(request, pack, upload) };
}
