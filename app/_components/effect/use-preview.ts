import { type RefObject, useEffect, useState } from "react";
import type { ActionState } from "../../_http/action-state";
import { useForm } from "../form";

const WAIT_MS = 250;
const RETRY_MS = 3000;

export type Preview = ActionState | { readonly status: "incomplete" | "failed" };

/** What the button would send, as text to compare. Empty while a field that matters is missing or wrong. */
export function valuesOf(button: HTMLButtonElement | null, ignore: readonly string[]): string {
  if (!button?.form) return "";
  const matters = (name: string) => name !== "effect" && name[0] !== "$" && !ignore.includes(name);
  const invalid = button.form.querySelectorAll<HTMLInputElement>("[name]:invalid");
  if ([...invalid].some(({ name }) => matters(name))) return "";
  const entries = [...new FormData(button.form)].filter(([name]) => matters(name));
  return JSON.stringify(button.name ? [...entries, [button.name, button.value]] : entries);
}

/** Follows the values of the button's form, whether a person, a script or React changes them. */
function useValues(button: RefObject<HTMLButtonElement | null>, ignore: readonly string[]) {
  const [values, setValues] = useState<string>();
  const ignored = ignore.join(" ");
  useEffect(() => {
    const read = () => setValues(valuesOf(button.current, ignored.split(" ")));
    const listening = new AbortController();
    // Later, since an event's handlers may set other fields, and a reset follows its event.
    for (const type of ["input", "change", "click", "reset"]) {
      document.addEventListener(type, () => setTimeout(read), { signal: listening.signal });
    }
    const observer = new MutationObserver(read);
    if (button.current?.form)
      observer.observe(button.current.form, { subtree: true, childList: true, attributes: true });
    read();
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [button, ignored]);
  return values;
}

/**
 * Asks the form's action for the effect of its present values: again when they change, when the form has been
 * answered, when the page is shown anew, and a while after a try that got no answer.
 * `current` is false while `preview` is an earlier one.
 */
export function usePreview(button: RefObject<HTMLButtonElement | null>, ignore: readonly string[]) {
  const { action, state } = useForm();
  const values = useValues(button, ignore);
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ preview: Preview; askedWith: readonly unknown[] }>();

  useEffect(() => {
    if (values === undefined || !action) return;
    let wanted = true;
    const show = (preview: Preview) => wanted && setLast({ preview, askedWith: [values, state, attempt] });
    if (values === "") return void show({ status: "incomplete" });
    const data = new FormData();
    for (const [name, value] of JSON.parse(values) as [string, string][]) data.append(name, value);
    data.set("previewEffect", "1");
    const timer = setTimeout(
      () => action({ status: "idle" }, data).then(show, () => show({ status: "failed" })),
      WAIT_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [action, values, state, attempt]);

  useEffect(() => {
    if (last?.preview.status !== "failed") return;
    const timer = setTimeout(() => setAttempt((count) => count + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [last]);

  const current = [values, state, attempt].every((each, index) => each === last?.askedWith[index]);
  return { preview: last?.preview, current, values, retry: () => setAttempt(attempt + 1) };
}
