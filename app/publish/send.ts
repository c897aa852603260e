import type { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import type { UrlInput } from "@/lib/api/contract";
import { followUpload } from "@/lib/api/follow-upload";
import { type ApiResponse, apiUrl, callApi, type Problem, problemIn, problemOf } from "../_http/call-api";
import type { PackedUpload } from "./pack";
import { type Progress, progressOf } from "./progress";

export type UploadReport = ApiResponse<"POST /teams/{team}/uploads">;
export type UploadQuery = NonNullable<UrlInput<typeof PUBLISH_UPLOAD>["query"]>;

type SendResult = { readonly report: UploadReport } | { readonly problem: Problem };

/** Uses XMLHttpRequest because `fetch` reports no upload progress. */
function post(url: string, body: Blob, onProgress: (fraction: number) => void): Promise<XMLHttpRequest> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onloadend = () => resolve(request);
    request.send(body);
  });
}

/** Sends the files, and then follows the hub's work on them to its end. */
export async function send(
  team: string,
  packed: PackedUpload,
  query: UploadQuery,
  onProgress: (progress: Progress) => void,
): Promise<SendResult> {
  const input = { params: { team }, query: { ...query, fileName: packed.fileName } };
  const sending = (fraction: number) =>
    onProgress({ label: "Uploading", fraction, hint: "Keep this tab open until the hub has your files." });
  sending(0);
  const { status, response } = await post(
    apiUrl("POST /teams/{team}/uploads/start", input),
    packed.body,
    sending,
  );
  if (status !== 202 || !response) return { problem: problemOf(status, response) };
  try {
    const { report, problem } = await followUpload<ApiResponse<"GET /uploads/{id}">>(response, {
      ask: () => callApi("GET /uploads/{id}", { params: { id: response.id } }),
      show: (upload) => onProgress(progressOf(upload)),
      isPassing: (error) => /^(no_answer|shutting_down|database_unavailable)$/.test(problemIn(error).code),
    });
    return report ? { report } : { problem: problem ?? problemOf(0) };
  } catch (error) {
    return { problem: problemIn(error) };
  }
}
