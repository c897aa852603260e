import { AutoRefresh } from "@/app/_components/auto-refresh";
import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { PagedRows } from "@/app/_components/paged-rows";
import { Page } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { getUpload } from "@/lib/services/intake/publish/background";
import { ProgressBar, progressOf } from "../progress";
import { nameOfUpload } from "../recent-uploads";
import { SkippedList } from "../skipped";
import { SubmittedNotice, UploadedRow } from "../upload-result";

export const metadata = { title: "Upload" };

export default async function Upload(props: PageProps<{ id: string }>) {
  const { id } = await props.params;
  const query = await queryOf(props);
  const { report, problem, ...upload } = await load(`/publish/${id}`, (ctx) => getUpload(ctx, id));
  return (
    <div className="mx-auto max-w-4xl">
      <Page
        eyebrow="Upload"
        title={<span className="wrap-anywhere">{nameOfUpload(upload)}</span>}
        lead={
          <>
            Sent to {upload.team} <Time at={upload.startedAt} />.
          </>
        }
        actions={<ButtonLink href={withQuery("/publish", { team: upload.team })}>Back to Publish</ButtonLink>}
      >
        {upload.state === "running" && (
          <>
            <AutoRefresh />
            <ProgressBar {...progressOf(upload)} />
          </>
        )}
        {problem && (
          <Notice tone="danger" title="This upload failed">
            {problem.detail}
          </Notice>
        )}
        {report && (
          <div className="space-y-5">
            {report.dryRun ? (
              <Notice title={`${counted(report.packages.length, "package")} recognised`}>
                This was only the check, so the hub has not kept your files. To submit them, choose them again
                on the Publish page.
              </Notice>
            ) : (
              <SubmittedNotice packages={report.packages} />
            )}
            <PagedRows items={report.packages} query={query} name="packages">
              {(pkg) => <UploadedRow key={pkg.name} pkg={pkg} isStored={!report.dryRun} />}
            </PagedRows>
            <SkippedList skipped={report.skipped} />
          </div>
        )}
      </Page>
    </div>
  );
}
