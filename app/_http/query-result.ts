/** What a server action built on `ask` gives back. */
export type Answer<Value> =
  | { readonly value: Value; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: string };

/** Turns a lost connection into a refusal like any other. */
export function answerOf<Value>(asked: Promise<Answer<Value>>): Promise<Answer<Value>> {
  return asked.catch(() => ({ refusal: "The hub did not answer." }));
}
