import { isUtf8 } from "node:buffer";
import { pathError } from "@/lib/core/files/paths";

export interface Decoded {
  /** Without its byte order mark. */
  readonly text: string;
  /** Saves text the way that the file was saved. */
  encode(text: string): Buffer;
}

const MARK = "\uFEFF";

/** Reads UTF-8 or UTF-16, or else one byte as one character, so that no byte of the file is ever lost. */
export function decode(path: string, bytes: Buffer = Buffer.alloc(0)): Decoded {
  const mark = bytes.length % 2 === 0 ? bytes.subarray(0, 2).toString("hex") : "";
  if (mark === "fffe" || mark === "feff") {
    const ordered = (buffer: Buffer) => (mark === "feff" ? Buffer.from(buffer).swap16() : buffer);
    return {
      text: ordered(bytes).toString("utf16le").slice(1),
      encode: (text) => ordered(Buffer.from(MARK + text, "utf16le")),
    };
  }
  if (isUtf8(bytes)) {
    const whole = bytes.toString("utf8");
    const start = whole.startsWith(MARK) ? MARK : "";
    return { text: whole.slice(start.length), encode: (text) => Buffer.from(start + text) };
  }
  const encode = (text: string) => {
    if (/[\u0100-\uFFFF]/.test(text))
      throw pathError("file_unreadable", path, "is not UTF-8. Save it as UTF-8.");
    return Buffer.from(text, "latin1");
  };
  return { text: bytes.toString("latin1"), encode };
}
