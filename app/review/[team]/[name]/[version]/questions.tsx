"use client";

import { useEffect, useState } from "react";
import { Button } from "@/app/_components/button";
import { useForm } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import type { Question } from "@/lib/api/calls/review";
import { concernsUs } from "@/lib/api/question-words";
import type { VersionRef } from "@/lib/services/packages/find";
import { answersOf, type Draft, savedDraft, withCells } from "./draft-answers";
import { QuestionFields } from "./question";

interface Props {
  readonly questions: readonly Question[];
  readonly used: readonly string[];
  readonly version: VersionRef;
  readonly mayAnswer: boolean;
}

function Answering({ questions, used, version, mayAnswer }: Props) {
  const [drafts, setDrafts] = useState<ReadonlyMap<string, Draft>>(new Map());
  const draftOf = (question: Question) => drafts.get(question.id) ?? savedDraft(question);
  const answers = questions.flatMap((question) => answersOf(question, draftOf(question)));
  const unanswered = questions.filter((each) => each.answer !== null && !draftOf(each).noGuard);
  const deliverAll = () =>
    setDrafts(
      new Map([
        ...drafts,
        ...unanswered.map((each) => [each.id, withCells(each, draftOf(each), true)] as const),
      ]),
    );

  const list = (some: readonly Question[]) => (
    <Rows>
      {some.map((question) => (
        <li key={question.id} className="p-4">
          <QuestionFields
            {...{ question, used, version }}
            draft={draftOf(question)}
            isEdited={answers.length > 0}
            onChange={mayAnswer ? (draft) => setDrafts(new Map(drafts).set(question.id, draft)) : undefined}
          />
        </li>
      ))}
    </Rows>
  );
  const ours = questions.filter((question) => concernsUs(question, used));
  const others = questions.filter((question) => !ours.includes(question));
  return (
    <Section
      id="losses"
      title="Restrictions that some harnesses cannot keep"
      lead="What has a restriction is kept from those harnesses until a reviewer says otherwise, now or later. An answer holds for later versions while the restriction is unchanged."
      actions={
        mayAnswer &&
        unanswered.length > 1 && (
          <Button small onClick={deliverAll}>
            Deliver without any of them
          </Button>
        )
      }
    >
      <input type="hidden" name="answers" value={JSON.stringify(answers)} />
      {ours.length > 0 && list(ours)}
      {others.length > 0 && (
        <Disclosure
          summary={`${counted(others.length, "question")} only about harnesses that the team does not use`}
        >
          {list(others)}
        </Disclosure>
      )}
    </Section>
  );
}

/** Part of the decision's form. Unsaved answers outlive a refusal, and start afresh once they are saved. */
export function Questions(props: Props) {
  const { state } = useForm();
  const [saves, setSaves] = useState(0);
  useEffect(() => {
    if (state.status === "done") setSaves((count) => count + 1);
  }, [state]);
  return <Answering key={saves} {...props} />;
}
