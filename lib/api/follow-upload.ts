// Loads no schema, so the browser can use it at no cost.

const FIRST_PAUSE_MS = 40;
const LONGEST_PAUSE_MS = 500;
/** Long enough for a hub to restart, or a laptop to find its network again. */
const PATIENCE_MS = 60_000;

interface Follower<Upload> {
  ask(): Promise<Upload>;
  show(upload: Upload): void;
  /** Whether a failed `ask` is worth repeating. */
  isPassing(error: unknown): boolean;
}

/** Asks about an upload until it has ended. A small one ends at once, so the pauses start short. */
export async function followUpload<Upload extends { readonly state: string }>(
  started: Upload,
  { ask, show, isPassing }: Follower<Upload>,
): Promise<Upload> {
  let upload = started;
  let failingSince: number | undefined;
  for (
    let pause = FIRST_PAUSE_MS;
    upload.state === "running";
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)
  ) {
    show(upload);
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      upload = await ask();
      failingSince = undefined;
    } catch (error) {
      failingSince ??= Date.now();
      if (!isPassing(error) || Date.now() - failingSince > PATIENCE_MS) throw error;
    }
  }
  return upload;
}
