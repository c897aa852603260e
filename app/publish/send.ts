import { type Problem, problemOf } from "@/app/_components/api";
import { type Query, withQuery } from "@/app/_components/paths";
import type { UploadReport } from "@/lib/services/intake/publish/upload";
import type { Parcel } from "./parcel";

type Answer = { readonly report: UploadReport } | { readonly problem: Problem };

function answerOf({ status, response }: XMLHttpRequest): Answer {
  return response?.packages ? { report: response } : { problem: problemOf(status, response) };
}

/** Uses XMLHttpRequest because `fetch` reports no upload progress. */
export function send(
  team: string,
  parcel: Parcel,
  query: Query,
  onProgress: (share: number) => void,
): Promise<Answer> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", withQuery(`/api/v1/teams/${team}/uploads`, { ...query, fileName: parcel.fileName }));
    request.responseType = "json";
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onloadend = () => resolve(answerOf(request));
    request.send(parcel.body);
  });
}
