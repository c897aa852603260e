"use client";

/**
 * Put it first in a form that only its own button may send. Enter in a field presses the form's first button, and
 * this one does nothing. Chromium would pass over a disabled one. The method covers the time before scripts load.
 */
export function NoEnterSubmit() {
  return (
    <button
      type="submit"
      formMethod="dialog"
      formNoValidate
      hidden
      onClick={(event) => event.preventDefault()}
    />
  );
}
