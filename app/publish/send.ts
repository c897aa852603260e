import type { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import type { UrlInput } from "@/lib/api/contract";
import { type ApiResponse, apiUrl, type Problem, problemOf } from "../_http/call-api";
import type { PackedUpload } from "./pack";

export type UploadReport = ApiResponse<"POST /teams/{team}/uploads">;
export type UploadQuery = NonNullable<UrlInput<typeof PUBLISH_UPLOAD>["query"]>;

type SendResult = { readonly report: UploadReport } | { readonly problem: Problem };

function resultOf({ status, response }: XMLHttpRequest): SendResult {
  return response?.packages ? { report: response } : { problem: problemOf(status, response) };
}

/** Uses XMLHttpRequest because `fetch` reports no upload progress. */
export function send(
  team: string,
  packed: PackedUpload,
  query: UploadQuery,
  onProgress: (fraction: number) => void,
): Promise<SendResult> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const input = { params: { team }, query: { ...query, fileName: packed.fileName } };
    request.open("POST", apiUrl("POST /teams/{team}/uploads", input));
    request.responseType = "json";
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onloadend = () => resolve(resultOf(request));
    request.send(packed.body);
  });
}
