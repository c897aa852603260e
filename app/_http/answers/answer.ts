import { z } from "zod";

/** A value as it comes out of `JSON.stringify`. */
type Json<T> = T extends Date
  ? string
  : T extends readonly (infer Item)[]
    ? Json<Item>[]
    : T extends object
      ? { -readonly [Key in keyof T]: Json<T[Key]> }
      : T;

type Verb<Result> = (...input: never[]) => Promise<Result>;

/** The schema of a verb's answer. The compiler refuses one that the verb's result does not fit. */
export function answer<Result, Schema extends z.ZodType>(
  _verb: Verb<Result>,
  schema: Schema & ([Json<Result>] extends [z.input<Schema>] ? unknown : { resultDoesNotFit: Json<Result> }),
): z.ZodType {
  return schema;
}

/** Later releases may add fields. */
export const shape = z.looseObject;
export const text = z.string();
export const texts = z.array(text);
export const flag = z.boolean();
export const count = z.number().int();
export const time = z.iso.datetime();
export const digest = text.regex(/^sha256:[0-9a-f]{64}$/);
export const secret = text.describe("Shown only here.");
export const nextCursor = text.nullable().describe("Pass it as `cursor` for the next page.");

export const rows = <Fields extends z.ZodRawShape>(fields: Fields) => z.array(shape(fields));
export const listOf = <Item extends z.ZodType>(item: Item) => shape({ items: z.array(item) });
export const pageOf = <Item extends z.ZodType>(item: Item) => listOf(item).extend({ nextCursor });
