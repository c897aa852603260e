import { Choice, TextArea, TextField } from "@/app/_components/fields";
import { capitalised } from "@/app/_components/format";
import { fieldsOf, withField } from "./frontmatter-fields";

const HINTS = new Map([
  ["description", "An agent reads only this description when it decides whether to use it."],
]);

export function FrontmatterForm({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const fields = fieldsOf(text);
  if (fields.length === 0) return null;
  return (
    <fieldset className="min-w-0 space-y-3 border-b bg-page p-4">
      <legend className="sr-only">Frontmatter</legend>
      {fields.map((field) => {
        const { key, value } = field;
        const label = capitalised(key);
        const set = (next: string | boolean) => onChange(withField(text, field, next));
        if (typeof value === "boolean") {
          return (
            <Choice key={key} label={label} checked={value} onChange={({ target }) => set(target.checked)} />
          );
        }
        const shared = { name: key, label, value, hint: HINTS.get(key) };
        return key === "description" || value.includes("\n") ? (
          <TextArea key={key} {...shared} rows={2} onChange={({ target }) => set(target.value)} />
        ) : (
          <TextField key={key} {...shared} autoComplete="off" onChange={({ target }) => set(target.value)} />
        );
      })}
    </fieldset>
  );
}
