import { inertResponse, inertTypeOf } from "@/app/_http/inert";
import { route } from "@/app/_http/route";
import { readDraftFile } from "@/lib/services/intake/drafts/drafts";
import {
  changeDraftFile,
  FileChange,
  FileRemoval,
  FileWrite,
  removeDraftFile,
  writeDraftFile,
} from "@/lib/services/intake/drafts/edit";

type Params = { id: string; path: string[] };

export const GET = route<Params>(
  async ({ ctx, params }) => {
    const { bytes, sha256 } = await readDraftFile(ctx, params.id, params.path.join("/"));
    return inertResponse(bytes, { "content-type": inertTypeOf(bytes), "x-skillcrib-sha256": sha256 });
  },
  {
    summary: "Read a file of a draft",
    gives: "bytes",
  },
);
export const PUT = route<Params>(
  ({ ctx, params, query, body }) => writeDraftFile(ctx, params.id, params.path.join("/"), body, query),
  {
    summary: "Save a file of a draft",
    query: FileWrite,
    body: "bytes",
  },
);
export const PATCH = route<Params>(
  async ({ ctx, params, json }) => changeDraftFile(ctx, params.id, params.path.join("/"), await json()),
  {
    summary: "Rename a file of a draft, or change its mode",
    body: FileChange,
  },
);
export const DELETE = route<Params>(
  ({ ctx, params, query }) => removeDraftFile(ctx, params.id, params.path.join("/"), query),
  {
    summary: "Remove a file from a draft",
    query: FileRemoval,
  },
);
