import { Badge } from "@/app/_components/badge";
import { TextArea, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { PagedRows } from "@/app/_components/paged-rows";
import { Columns, EmptyNote, Row, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { packagePath } from "@/app/_http/paths";
import { acceptProposalAction, closeFeedbackAction, sendFeedbackAction } from "@/app/packages/_parts/actions";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readView, titleOfPackage } from "@/app/packages/_parts/view";
import { listFeedback } from "@/lib/services/packages/community/feedback";
import type { PackageRef } from "@/lib/services/packages/find";

export const generateMetadata = titleOfPackage;

const TINTS: Record<string, string> = { "+": "bg-good-soft", "-": "bg-danger-soft" };

function Patch({ text }: { text: string }) {
  return (
    <pre className="rounded-lg border py-2 text-code whitespace-pre-wrap wrap-anywhere">
      {[...text.split("\n").entries()].map(([number, line]) => (
        <span key={number} className={`block px-3 ${TINTS[line[0] ?? ""] ?? ""}`}>
          <VisibleText text={line || " "} />
        </span>
      ))}
    </pre>
  );
}

export default async function Feedback(props: PageProps<PackageRef>) {
  const params = await props.params;
  const query = await queryOf(props);
  const { view, items } = await load(`${packagePath(params)}/feedback`, async (ctx) => ({
    view: await readView(ctx, params),
    ...(await listFeedback(ctx, params)),
  }));
  const maintains = view.pkg.may.publish;
  const form = (
    <Section title="Write to the maintainers" lead={`Only those who publish in ${params.team} read it.`}>
      <ActionForm
        action={sendFeedbackAction.bind(null, view.ref)}
        done="Sent. An answer will reach your inbox."
      >
        <TextArea name="body" label={`Your feedback on ${view.ref.version}`} rows={5} required />
        <Submit>Send</Submit>
      </ActionForm>
    </Section>
  );
  return (
    <PackageFrame view={view}>
      <Columns aside={view.version.readable && form}>
        <Section title={maintains ? "Feedback" : "Your feedback"} count={items.length}>
          {items.length === 0 && (
            <EmptyNote>{maintains ? "Nobody has written yet." : "You have sent none."}</EmptyNote>
          )}
          {items.length > 0 && (
            <PagedRows items={items} query={query} name="feedback">
              {({ id, author, version, body, createdAt, answer, closedAt, patch }) => (
                <Row key={id}>
                  <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
                    <span className="font-medium text-ink">{author.name}</span> on <code>{version}</code>{" "}
                    <Time at={createdAt} />
                    {patch && <Badge tone="info">Proposed change</Badge>}
                    {closedAt && <Badge tone="good">Done</Badge>}
                  </p>
                  <p className="text-sm whitespace-pre-wrap">{body}</p>
                  {patch && <Patch text={patch} />}
                  {patch && maintains && !closedAt && (
                    <ActionForm
                      action={acceptProposalAction.bind(null, params, id)}
                      className="space-y-2 pt-2"
                    >
                      <Submit small>Submit this change for review</Submit>
                    </ActionForm>
                  )}
                  {answer && (
                    <p className="border-l-2 pl-3 text-sm whitespace-pre-wrap text-muted">{answer}</p>
                  )}
                  {maintains && !closedAt && (
                    <ActionForm
                      action={closeFeedbackAction.bind(null, params, id)}
                      className="space-y-2 pt-2"
                    >
                      <TextField name="answer" label="Answer (optional)" />
                      <Submit small variant="secondary">
                        Mark as done
                      </Submit>
                    </ActionForm>
                  )}
                </Row>
              )}
            </PagedRows>
          )}
        </Section>
      </Columns>
    </PackageFrame>
  );
}
