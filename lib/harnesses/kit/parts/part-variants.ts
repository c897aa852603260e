import type { Component } from "@/lib/core/model/schema";
import type { Part } from "../harness";
import type { Reader } from "../read/reader";

/** A place that is read, while exports go elsewhere. */
export function importOnly<C extends Component>(part: Part<C>): Part<C> {
  return { ...part, write: undefined, prepare: undefined };
}

/** A place that the harness looks at only in some packages. */
export function readIf<C extends Component>(applies: (reader: Reader) => boolean, part: Part<C>): Part<C> {
  return { ...part, read: (reader) => (applies(reader) ? part.read(reader) : undefined) };
}
