import { GET_UPLOAD, LIST_UPLOADS, PUBLISH_UPLOAD, START_UPLOAD } from "@/lib/api/calls/publishing";
import type { CallInput } from "@/lib/api/contract";
import { followUpload } from "@/lib/api/follow-upload";
import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import { stageInWords } from "@/lib/core/publishing/upload-stages";
import { type Hub, isUnreachable } from "../hub/hub";
import { HubRefusal } from "../hub/hub-refusal";
import { styled, type Terminal } from "../terminal/terminal";

/** The hub answers a smaller upload before progress would be worth showing. */
const LARGE_BYTES = 256 * 1024;

type Upload = CallInput<typeof PUBLISH_UPLOAD>;

/** The first release has only the call that waits. Whatever else is wrong, that call will say. */
function worksInBackground(hub: Hub): Promise<boolean> {
  return hub.call(LIST_UPLOADS, {}).then(
    () => true,
    () => false,
  );
}

async function sendAndFollow(hub: Hub, upload: Upload, err: Terminal) {
  const kilobytes = (bytes: number) => Math.floor(bytes / 1000);
  const onSent = (bytes: number) =>
    err.progress("Uploading, in kB", kilobytes(bytes), kilobytes(upload.body.size));
  const started = await hub.call(START_UPLOAD, { ...upload, onSent });
  const page = `${hub.url}/publish/${started.id}`;
  if (err.isInteractive) {
    err.print([
      [styled("dim", `The hub has the files, and goes on if you stop this. The result will be at ${page}`)],
    ]);
  }
  const { report, problem } = await followUpload(started, {
    ask: () => hub.call(GET_UPLOAD, { params: { id: started.id } }),
    show: ({ stage, done, total }) =>
      done < total ? err.progress(stageInWords(stage), done, total) : err.status(`${stageInWords(stage)}...`),
    isPassing: isUnreachable,
  }).catch((error) => {
    if (!isAppError(error) || !isUnreachable(error)) throw error;
    throw new AppError(
      error.kind,
      error.code,
      `${messageOf(error)} The upload may have gone on: see ${page}`,
    );
  });
  if (report) return report;
  throw problem ? new HubRefusal(problem.code, problem.detail) : hub.malformedResponse();
}

/** Gives the hub's report. For a large upload it shows each stage meanwhile. */
export async function sendUpload(hub: Hub, upload: Upload, err: Terminal) {
  if (upload.body.size < LARGE_BYTES || !(await worksInBackground(hub)))
    return hub.call(PUBLISH_UPLOAD, upload);
  try {
    return await sendAndFollow(hub, upload, err);
  } finally {
    err.status("");
  }
}
