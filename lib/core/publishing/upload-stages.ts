/** What the hub does with an upload, in order, in words for people. A dry run ends with `comparing`. */
const WORDS = {
  waiting: "Waiting to start",
  unpacking: "Unpacking the files",
  analysing: "Analysing the packages",
  inspecting: "Finding what they run",
  comparing: "Comparing with the current versions",
  storing: "Storing the files",
  submitting: "Submitting the packages",
  approving: "Approving the packages",
} as const;

export type UploadStage = keyof typeof WORDS;
export const UPLOAD_STAGES = Object.keys(WORDS) as UploadStage[];

/** A later hub may name a stage that this code does not know. */
export function stageInWords(stage: string): string {
  return Object.hasOwn(WORDS, stage) ? WORDS[stage as UploadStage] : "Working";
}
