// Git packs for tests, written byte by byte, so that they can hold what git itself would never write.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";

const CODES = { commit: 1, tree: 2, blob: 3, delta: 7 };

export function idOf(type: string, content: string | Buffer): string {
  const head = `${type} ${Buffer.byteLength(content)}\0`;
  return createHash("sha1").update(head).update(content).digest("hex");
}

function headerOf(type, size) {
  const bytes = [(CODES[type] << 4) | (size & 0x0f)];
  for (let rest = size >>> 4; rest > 0; rest >>>= 7) bytes.push(rest & 0x7f);
  return Buffer.from(bytes.map((byte, index) => (index < bytes.length - 1 ? byte | 0x80 : byte)));
}

export function packed(type: string, content: string | Buffer, stated = Buffer.byteLength(content)): Buffer {
  return Buffer.concat([headerOf(type, stated), deflateSync(content)]);
}

/** A delta on a blob, which it names by id. */
export function deltaOn(base: string | Buffer, steps: Buffer | number[]): Buffer {
  const id = Buffer.from(idOf("blob", base), "hex");
  return Buffer.concat([headerOf("delta", steps.length), id, deflateSync(Buffer.from(steps))]);
}

export function packOf(...objects: Buffer[]): Buffer {
  const pack = Buffer.concat([Buffer.from("PACK\0\0\0\x02\0\0\0\0"), ...objects]);
  pack.writeUInt32BE(objects.length, 8);
  return Buffer.concat([pack, createHash("sha1").update(pack).digest()]);
}

export type Folder = [name: string, entry: Folder | { mode: string; content: string }][];

/** One commit of these entries, in the order given. */
export function repositoryOf(top: Folder): { pack: Buffer; commit: string } {
  const objects = new Map();
  const add = (type, content) => {
    const id = idOf(type, content);
    if (!objects.has(id)) objects.set(id, packed(type, content));
    return id;
  };
  const addTree = (entries) => {
    const lines = entries.map(([name, entry]) => {
      const [mode, id] = Array.isArray(entry)
        ? ["40000", addTree(entry)]
        : [entry.mode, add("blob", entry.content)];
      return Buffer.concat([Buffer.from(`${mode} ${name}\0`), Buffer.from(id, "hex")]);
    });
    return add("tree", Buffer.concat(lines));
  };
  const commit = add("commit", `tree ${addTree(top)}\n\nFiles\n`);
  return { pack: packOf(...objects.values()), commit };
}
