import { Snippet } from "@/app/_components/snippet";
import type { ConnectSnippet } from "@/lib/harnesses";

interface OptionButtonsProps {
  readonly label: string;
  readonly options: readonly { readonly id: string; readonly title: string }[];
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

export function OptionButtons({ label, options, chosen, onChoose }: OptionButtonsProps) {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-1.5">
      {options.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
          className="pill"
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}

/** A snippet for hundreds of packages would push all that follows it out of sight. */
const MANY_LINES = 30;

export function Steps({ steps }: Pick<ConnectSnippet, "steps">) {
  return steps.map(({ label, text, file }) => (
    <Snippet
      key={label}
      label={label}
      caption={file}
      text={text}
      scrolls={text.split("\n").length > MANY_LINES}
    />
  ));
}

export function Cautions({ cautions }: Pick<ConnectSnippet, "cautions">) {
  return (
    <ul aria-label="Good to know" className="list-disc space-y-1 pl-5 text-sm text-muted">
      {cautions.map((caution) => (
        <li key={caution}>{caution}</li>
      ))}
    </ul>
  );
}
