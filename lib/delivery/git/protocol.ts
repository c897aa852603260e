import { AppError } from "@/lib/core/errors";
import { FLUSH, MAX_PACKET, packet, packetLengthAt } from "@/lib/git/packets";

// Git's smart HTTP protocol, version 0, read-only. Clients that ask for version 2 fall back to it.

const BRANCH = "refs/heads/main";
const CAPABILITIES = `multi_ack_detailed side-band-64k shallow no-progress symref=HEAD:${BRANCH} agent=skillcrib`;

export interface UploadRequest {
  readonly wants: readonly string[];
  readonly sideBand: boolean;
  /** The client asked for a shallow clone. */
  readonly deepens: boolean;
  /** The client is listing the commits that it has. */
  readonly negotiates: boolean;
  /** The client now waits for the pack. */
  readonly done: boolean;
}

export function advertisementOf(head: string): Buffer {
  const refs = packet(`${head} HEAD\0${CAPABILITIES}`) + packet(`${head} ${BRANCH}`);
  return Buffer.from(packet("# service=git-upload-pack") + FLUSH + refs + FLUSH);
}

function malformed(cause: string): AppError {
  return new AppError("invalid", "malformed_git_request", `This is not a git fetch request: ${cause}.`);
}

function* linesOf(body: Buffer): Generator<string> {
  for (let offset = 0; offset < body.length; ) {
    const length = packetLengthAt(body, offset) ?? -1;
    if (length === 0) {
      offset += 4;
      continue;
    }
    if (length < 4 || length > MAX_PACKET)
      throw malformed(`the packet at byte ${offset} has no valid length`);
    if (offset + length > body.length) throw malformed(`the packet at byte ${offset} is cut short`);
    yield body.toString("latin1", offset + 4, offset + length).trimEnd();
    offset += length;
  }
}

export function parseUploadRequest(body: Buffer): UploadRequest {
  if (body.length === 0) throw malformed("it is empty");
  const request = { wants: [] as string[], sideBand: false, deepens: false, negotiates: false, done: false };
  for (const line of linesOf(body)) {
    const [, wanted, capabilities = ""] = /^want ([0-9a-f]{40})( .*)?$/.exec(line) ?? [];
    if (wanted) {
      request.wants.push(wanted);
      request.sideBand ||= capabilities.split(" ").includes("side-band-64k");
    } else if (request.wants.length === 0) throw malformed('it must begin with a "want" line');
    else if (/^have [0-9a-f]{40}$/.test(line)) request.negotiates = true;
    else if (/^deepen \d+$/.test(line)) request.deepens = true;
    else if (line === "done") request.done = true;
    else if (!/^shallow [0-9a-f]{40}$/.test(line)) throw malformed("it holds a command that was not offered");
  }
  return request;
}

/** What precedes the pack. The one commit has no parents, so there is no shallow boundary and nothing shared. */
export function negotiationFor({ deepens, negotiates, done }: UploadRequest): Buffer {
  const boundary = deepens ? FLUSH : "";
  const nothingShared = negotiates || done ? packet("NAK") : "";
  return Buffer.from(boundary + nothingShared);
}

/** Git shows the message as "remote error". */
export function refusalOf(message: string): Buffer {
  return Buffer.from(packet(`ERR ${message}`));
}
