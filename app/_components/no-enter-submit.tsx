/**
 * Put it first in a form that only its own button may send. Enter in a field presses the form's first button,
 * and does nothing if that one is disabled.
 */
export function NoEnterSubmit() {
  return <button type="submit" disabled hidden />;
}
