import { AppError } from "@/lib/core/errors";
import { BANDS, packetLengthAt } from "@/lib/git/packets";
import { causeOf } from "@/lib/services/platform/outbound/health";

export function notGit(cause: string): AppError {
  const message = `The server does not answer as a git repository over smart HTTP: ${cause}.`;
  return new AppError("invalid", "not_a_repository", message);
}

function refused(words: Buffer): AppError {
  return new AppError("unavailable", "git_refused", `The git server says: ${causeOf(words.toString())}`);
}

/** The payloads of git's length-prefixed packets, without the empty ones that end a section. */
async function* packetsOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= 4) {
      const stated = packetLengthAt(rest, 0);
      if (stated === undefined) throw notGit("a packet has no length");
      const length = Math.max(stated, 4);
      if (rest.length < length) break;
      const payload = rest.subarray(4, length);
      rest = rest.subarray(length);
      if (payload.toString("latin1", 0, 4) === "ERR ") throw refused(payload.subarray(4));
      if (payload.length > 0) yield payload;
    }
  }
  if (rest.length > 0) throw notGit("its answer is cut short");
}

export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const payload of packetsOf(chunks)) yield payload.toString().trimEnd();
}

/** The pack in the answer to a fetch. What precedes it is text, which no band's number begins. */
export async function* packIn(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const payload of packetsOf(chunks)) {
    if (payload[0] === BANDS.error) throw refused(payload.subarray(1));
    if (payload[0] === BANDS.data) yield payload.subarray(1);
  }
}
