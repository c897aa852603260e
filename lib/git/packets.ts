// Git frames what it sends in packets ("pkt-lines"): four hex digits of length, which count themselves, then the payload.

export const FLUSH = "0000";
export const DELIMITER = "0001";
export const MAX_PACKET = 65520;
/** With side bands, a payload's first byte says what the rest is. */
export const BANDS = { data: 1, error: 3 } as const;

export const ADVERTISEMENT_TYPE = "application/x-git-upload-pack-advertisement";
export const RESULT_TYPE = "application/x-git-upload-pack-result";

function prefixFor(payloadLength: number): string {
  return (payloadLength + 4).toString(16).padStart(4, "0");
}

/** A packet that holds one line of text. */
export function packet(line: string): string {
  return `${prefixFor(Buffer.byteLength(line) + 1)}${line}\n`;
}

/** The length that the packet at `offset` states, or undefined if it does not start with one. */
export function packetLengthAt(bytes: Buffer, offset: number): number | undefined {
  const prefix = bytes.toString("latin1", offset, offset + 4);
  return /^[0-9a-f]{4}$/i.test(prefix) ? Number.parseInt(prefix, 16) : undefined;
}

export function* onBand(band: keyof typeof BANDS, bytes: Buffer): Generator<Buffer> {
  const room = MAX_PACKET - 5;
  for (let offset = 0; offset < bytes.length; offset += room) {
    const chunk = bytes.subarray(offset, offset + room);
    // Apart, so that a large pack is never copied.
    yield Buffer.from(prefixFor(chunk.length + 1) + String.fromCharCode(BANDS[band]), "latin1");
    yield chunk;
  }
}
