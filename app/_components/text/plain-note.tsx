export const NO_COLOURS = "Highlighting took too long, so the code is shown without colours.";

/** Says why the text beneath it is plain. */
export function PlainNote({ children }: { children: string }) {
  return <p className="border-b bg-sunken px-4 py-2 text-sm text-muted">{children}</p>;
}
