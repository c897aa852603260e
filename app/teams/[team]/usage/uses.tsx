import { LongList } from "@/app/_components/package/long-list";
import { Command } from "@/app/_components/package/runs";
import { PostButton } from "@/app/_components/post-button";
import { Disclosure, EmptyNote, Row, Section } from "@/app/_components/structure";
import { counted } from "@/lib/core/text/counted";
import { decodeText } from "@/lib/core/text/strings";
import { REPORTING_HARNESSES, reporterPlugin, reporterSteps } from "@/lib/harnesses/serve/reporter";
import type { listSkillUses } from "@/lib/services/operations/usage/uses";
import { countUsesAction } from "../../actions";

const ADDRESS = "https://hub.example.com/k/PULL-KEY";

/** What the reporter runs in each harness, for whoever is to judge it. */
function ReporterFiles() {
  return REPORTING_HARNESSES.map(({ id, title }) => {
    const plugin = reporterPlugin(id, "use-counts", ADDRESS)?.files.map(({ path, bytes }) => ({
      file: path,
      text: decodeText(bytes),
    }));
    return (
      <Disclosure key={id} summary={`The reporter for ${title}`}>
        {(plugin ?? reporterSteps(id, ADDRESS, "collection")).map(({ file, text }) => (
          <div key={file} className="space-y-1">
            <code className="text-xs">{file}</code>
            <Command text={text} />
          </div>
        ))}
      </Disclosure>
    );
  });
}

type Props = Awaited<ReturnType<typeof listSkillUses>> & {
  readonly team: string;
  readonly manages: boolean;
  readonly period: string;
};

export function SkillUses({ team, countUses, items, manages, period }: Props) {
  const toggle = manages && (
    <PostButton action={countUsesAction.bind(null, team, !countUses)}>
      {countUses ? "Stop counting uses" : "Count uses"}
    </PostButton>
  );
  return (
    <Section
      id="uses"
      title={`Skills used in ${period}`}
      actions={toggle}
      lead="While the team counts uses, Connect offers a small hook, the reporter. It sends the harness's name and the skill's, and nothing else. Counts are for each skill and day, not for each person."
    >
      {items.length > 0 ? (
        <LongList shown={20}>
          {items.map((each) => (
            <Row key={`${each.package} ${each.skill}`} end={counted(each.uses, "use")}>
              <p className="font-mono text-sm">
                <span className="text-muted">{each.package}:</span> {each.skill}
              </p>
            </Row>
          ))}
        </LongList>
      ) : (
        <EmptyNote>
          {countUses
            ? "No report has come. People who connected earlier need the new last step on the Connect page."
            : "Not measured: the team does not count uses."}
        </EmptyNote>
      )}
      <ReporterFiles />
    </Section>
  );
}
