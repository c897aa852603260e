import { UPLOAD_STAGES, type UploadStage } from "@/lib/core/publishing/upload-stages";

/** An upload's stage and count. It is shared memory, so a worker thread that is given it needs to send no message. */
export type Progress = Uint32Array;

export function newProgress(): Progress {
  return new Uint32Array(new SharedArrayBuffer(3 * Uint32Array.BYTES_PER_ELEMENT));
}

/** Starts a stage, and gives the function that says how much of it is done. */
export function startStage(progress: Progress | undefined, stage: UploadStage) {
  const advance = (done: number, total: number) => progress?.set([UPLOAD_STAGES.indexOf(stage), done, total]);
  advance(0, 0);
  return advance;
}

export function readProgress([stage = 0, done = 0, total = 0]: Progress) {
  // The three numbers are not written in one step.
  return { stage: UPLOAD_STAGES[stage] ?? "waiting", done: Math.min(done, total), total };
}
