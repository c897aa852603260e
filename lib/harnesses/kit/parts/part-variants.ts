import type { Component } from "@/lib/core/model/schema";
import type { Part } from "../harness";
import type { Reader } from "../read/reader";

/** A part that is only read, since exports go elsewhere. */
export function importOnly<C extends Component>(part: Part<C>): Part<C> {
  return { ...part, write: undefined, prepare: undefined };
}

/** A part that the harness reads only in some packages. */
export function readIf<C extends Component>(applies: (reader: Reader) => boolean, part: Part<C>): Part<C> {
  return { ...part, read: (reader) => (applies(reader) ? part.read(reader) : undefined) };
}

/** A part that has no paths of its own and writes nothing. */
export function readingPart(read: Part["read"]): Part {
  return { paths: [], fields: [], read };
}
