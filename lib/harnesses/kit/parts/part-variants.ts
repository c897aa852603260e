import type { Component } from "@/lib/core/model/schema";
import type { Part } from "../harness";
import type { Reader } from "../read/reader";
import type { Writer } from "../write/writer";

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

/** A part that is read, but whose components would do nothing in the harness. They are left out for this reason. */
export function withoutEffect<C extends Component>(part: Part<C>, why: string): Part[] {
  const write = (component: Component, out: Writer) => out.lose(component, undefined, { why });
  return [importOnly(part), { kind: part.kind, paths: [], fields: [], read: () => undefined, write }];
}
