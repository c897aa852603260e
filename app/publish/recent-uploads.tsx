import { AutoRefresh } from "@/app/_components/auto-refresh";
import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { stageInWords } from "@/lib/core/publishing/upload-stages";
import type { UploadRecord } from "@/lib/services/intake/publish/background";

export const nameOfUpload = ({ fileName }: UploadRecord) => fileName || "An upload";

function Outcome({ state, stage, dryRun }: UploadRecord) {
  if (state === "running") return <Badge tone="info">{stageInWords(stage)}</Badge>;
  if (state === "failed") return <Badge tone="danger">Failed</Badge>;
  return dryRun ? <Badge>Checked, not submitted</Badge> : <Badge tone="good">Submitted</Badge>;
}

export function RecentUploads({ uploads }: { uploads: readonly UploadRecord[] }) {
  if (uploads.length === 0) return null;
  return (
    <Section title="Your recent uploads" lead="The hub keeps each result for a day.">
      {uploads.some(({ state }) => state === "running") && <AutoRefresh />}
      <Rows>
        {uploads.map((upload) => (
          <Row key={upload.id} end={<Outcome {...upload} />}>
            <Link className="link wrap-anywhere" href={`/publish/${upload.id}`}>
              {nameOfUpload(upload)}
            </Link>
            <p className="text-sm text-muted">
              Sent to {upload.team} <Time at={upload.startedAt} />
            </p>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
