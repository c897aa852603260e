import { counted } from "@/app/_components/format";
import { FileLocation } from "@/app/_components/package/file-location";
import { Disclosure } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { Question } from "@/lib/api/calls/review";
import { groupRoutes, type RouteGroup, remarksOn } from "@/lib/api/question-words";
import type { VersionRef } from "@/lib/services/packages/find";
import { type Cell, cellsOf, type Draft, withCells } from "./draft-answers";

const LISTED_OPEN = 10;

interface Props {
  readonly question: Question;
  readonly version: VersionRef;
  readonly used: readonly string[];
  readonly draft: Draft;
  /** Some answer on the page is unsaved, so only the effect says what routes will get. */
  readonly isEdited: boolean;
  /** Absent for someone who may not answer. */
  readonly onChange?: (draft: Draft) => void;
}

function Tick({ of: { question, draft, onChange }, isMeant }: { of: Props; isMeant(cell: Cell): boolean }) {
  const cells = cellsOf(question, draft).filter(isMeant);
  const ticked = cells.filter(({ delivers }) => delivers || draft.noGuard).length;
  return (
    <input
      type="checkbox"
      className="mt-0.5 size-4 shrink-0"
      checked={ticked > 0 && ticked === cells.length}
      ref={(box) => {
        if (box) box.indeterminate = ticked > 0 && ticked < cells.length;
      }}
      disabled={!onChange || draft.noGuard || cells.length === 0}
      onChange={({ target }) => onChange?.(withCells(question, draft, target.checked, isMeant))}
    />
  );
}

function Restrictions(props: Props) {
  const { restrictions } = props.question;
  const list = (
    <ul className="space-y-1 text-sm">
      {restrictions.map(({ id, name, what, path, line }) => (
        <li key={id} className="flex flex-wrap items-baseline gap-x-2">
          {restrictions.length > 1 && (
            // biome-ignore lint/a11y/noLabelWithoutControl: Tick is its checkbox.
            <label className="flex gap-2 self-start">
              <Tick of={props} isMeant={({ restriction }) => restriction === id} />
              <VisibleText text={name} />
            </label>
          )}
          <span className="text-muted empty:hidden">
            {what.length > 0 && <VisibleText text={what.join("; ")} />}
          </span>
          {path && <FileLocation version={props.version} path={path} line={line} />}
        </li>
      ))}
    </ul>
  );
  return restrictions.length > LISTED_OPEN ? (
    <Disclosure summary="Answer one by one">{list}</Disclosure>
  ) : (
    list
  );
}

function Choices({ question, draft, onChange }: Props) {
  const cells = cellsOf(question, draft);
  const choiceOf = (label: string, delivers: boolean) => ({
    label,
    checked: !draft.noGuard && cells.every((cell) => cell.delivers === delivers),
    next: () => withCells(question, draft, delivers),
  });
  const noGuard = {
    label: "This hook is no guard",
    checked: draft.noGuard,
    next: () => ({ ...draft, noGuard: true }),
  };
  const choices = [choiceOf("Deliver without it", true), choiceOf("Keep it from them", false)];
  return (
    <div className="flex flex-wrap gap-1.5">
      {[...choices, ...(question.mayBeNoGuard ? [noGuard] : [])].map(({ label, checked, next }) => (
        <label
          key={label}
          className="pill flex items-center gap-1.5 has-checked:border-accent has-checked:bg-accent-soft has-checked:text-ink"
        >
          <input
            type="radio"
            name={`choice ${question.id}`}
            value={label}
            checked={checked}
            disabled={!onChange}
            onChange={() => onChange?.(next())}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

function Routes({ of, groups }: { of: Props; groups: readonly RouteGroup[] }) {
  return (
    <ul className="space-y-2 text-sm">
      {groups.map(({ target, lines, why }) => (
        <li key={target}>
          {/* biome-ignore lint/a11y/noLabelWithoutControl: Tick is its checkbox. */}
          <label className="flex gap-2">
            <Tick of={of} isMeant={(cell) => cell.target === target} />
            <span className="min-w-0">
              {lines.map(({ who, outcome }) => (
                <span key={who} className="block">
                  {who}
                  {!of.isEdited && <span className="font-medium">: {outcome}</span>}
                </span>
              ))}
            </span>
          </label>
          <p className="pl-6 text-xs text-muted">
            <VisibleText text={why.join(" ")} />
            {lines.length > 1 && " One answer covers these routes."}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function QuestionFields(props: Props) {
  const { question, used } = props;
  const groups = groupRoutes(question, used);
  const [ours, others] = [groups.filter(({ isUsed }) => isUsed), groups.filter(({ isUsed }) => !isUsed)];
  return (
    <fieldset className="min-w-0 space-y-3 wrap-anywhere">
      <legend className="text-sm font-semibold">
        <VisibleText text={question.title} />
      </legend>
      <Restrictions {...props} />
      {remarksOn(question).map((text) => (
        <p key={text} className="text-sm">
          <VisibleText text={text} />
        </p>
      ))}
      {groups.length > 0 && <Choices {...props} />}
      {ours.length > 0 && (
        <>
          <p className="text-sm text-muted">These cannot keep it. A tick delivers to them without it.</p>
          <Routes of={props} groups={ours} />
        </>
      )}
      {others.length > 0 && (
        <Disclosure
          summary={`${counted(others.length, "more choice")}, for harnesses that the team does not use`}
        >
          <Routes of={props} groups={others} />
        </Disclosure>
      )}
    </fieldset>
  );
}
