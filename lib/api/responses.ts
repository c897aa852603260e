// What responses are built from. The client also parses a later hub's responses with these, so they are lenient.
import { z } from "zod";

/** An object. Parsing keeps the fields that a later hub adds, but the compiler knows only these. */
export const shape = z.looseObject as unknown as typeof z.object;

/** One of several objects. Parsing drops unknown fields, so that `"field" in value` tells which one it is. */
export const alternative = <Fields extends z.ZodRawShape>(fields: Fields) =>
  z.object(fields).meta({ additionalProperties: {} });

/** This hub must send one of `values`. A later hub may add more, so parsing accepts any string. */
export function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.string().meta({ enum: [...values] }) as z.ZodType as z.ZodType<string, Value>;
}

export const text = z.string();
export const texts = z.array(text);
export const flag = z.boolean();
export const count = z.number().int();
export const time = z.iso.datetime();
export const digest = text.regex(/^sha256:[0-9a-f]{64}$/);
export const secret = text.describe("Shown only here.");
const nextCursor = text.nullable().describe("Pass it as `cursor` for the next page.");

export const rows = <Fields extends z.ZodRawShape>(fields: Fields) => z.array(shape(fields));
export const listOf = <Item extends z.ZodType>(item: Item) => shape({ items: z.array(item) });
export const pageOf = <Item extends z.ZodType>(item: Item) => listOf(item).extend({ nextCursor });
