import { ButtonLink } from "@/app/_components/button";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { outcomesOf, type RouteOutcome, titleOf } from "@/app/_components/package/targets";
import { RouteVerdict } from "@/app/_components/package/verdicts";
import { isMarkdown } from "@/app/_components/text/file-kinds";
import { FileView } from "@/app/_components/text/file-view";
import { LineSelection } from "@/app/_components/text/line-selection";
import { readShownFile } from "@/app/_components/text/shown-file";
import { VisibleText } from "@/app/_components/text/visible-text";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { compatibilityPath, filePath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { SOURCE } from "@/lib/api/calls/packages";
import type { Query } from "@/lib/api/url";
import { isAppError } from "@/lib/core/errors";
import { listFiles } from "@/lib/services/distribution/browse-files";
import { chooseForm } from "@/lib/services/packages/bundles/targets";
import type { VersionRef } from "@/lib/services/packages/find";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { CopyPicker } from "./copy-picker";
import { childrenOf, FileTree } from "./file-tree";
import { FolderView } from "./folder-view";

export const generateMetadata = titleOfPackage;

/** A target's files, or else why it gets none: its copy cannot be rendered, or is withheld. */
async function readCopy(ctx: Context, ref: VersionRef, copy: { target: string }) {
  try {
    return { files: (await listFiles(ctx, ref, copy.target, copy)).items };
  } catch (error) {
    if (isAppError(error) && error.kind === "conflict") return { files: [], refusal: error.message };
    throw error;
  }
}

async function readFileOrFolder(ctx: Context, ref: VersionRef, path: string, { target, form }: Query) {
  const view = await readContentView(ctx, ref);
  const copy = target && target !== SOURCE ? { target, form: chooseForm(target, { form }) } : undefined;
  const { files, refusal } = copy ? await readCopy(ctx, ref, copy) : { files: view.version.files };
  const entry = files.find((each) => each.path === path);
  const children = childrenOf(files, path);
  if (path && !entry && children.length === 0 && !refusal) throw notFound(ctx.actor);
  return {
    view,
    copy,
    refusal,
    files,
    children,
    file: entry && (await readShownFile(ctx, ref, entry, copy)),
  };
}

function Breadcrumbs({
  root,
  path,
  hrefOf,
}: {
  root: string;
  path: string;
  hrefOf: (path: string) => string;
}) {
  const names = path ? path.split("/") : [];
  const steps = [root, ...names].map((name, depth) => ({ name, path: names.slice(0, depth).join("/") }));
  return (
    <nav aria-label="Path" className="flex min-w-0 flex-wrap gap-x-1.5 font-mono text-sm">
      {steps.slice(0, -1).map((step) => (
        <span key={step.path}>
          <Link className="link" href={hrefOf(step.path)}>
            <VisibleText text={step.name} />
          </Link>{" "}
          <span className="text-muted">/</span>
        </span>
      ))}
      <span className="font-semibold">
        <VisibleText text={steps.at(-1)?.name ?? ""} />
      </span>
    </nav>
  );
}

export default async function Files(props: PageProps<VersionRef & { path?: string[] }>) {
  const { path: segments = [], ...ref } = await props.params;
  const query = await queryOf(props);
  // Next hands a page its segments still encoded.
  const path = segments.map(decodeURIComponent).join("/").normalize("NFC");
  const { view, copy, refusal, files, children, file } = await load(filePath(ref, path, query), (ctx) =>
    readFileOrFolder(ctx, ref, path, query),
  );

  const { ours, others } = outcomesOf(view.version, view.pkg.usedHarnesses);
  // Several harnesses get the same files, so the address names the one that was chosen.
  const serving = [...ours, ...others].filter(
    ({ target, form }) => target === copy?.target && form === copy.form,
  );
  const route = serving.find(({ harness }) => harness === (query.harness ?? copy?.target)) ?? serving[0];
  const copyOf = ({ target, form, harness }: RouteOutcome) => ({
    target,
    form,
    harness: harness === target ? undefined : harness,
  });
  const optionOf = (each: RouteOutcome) => ({ label: each.label, value: filePath(ref, "", copyOf(each)) });
  const hrefOf = (to: string) => filePath(ref, to, route ? copyOf(route) : copy);
  const rendered = query.view === "rendered";
  const viewSwitch = isMarkdown(path) && (
    <ButtonLink
      small
      variant="quiet"
      scroll={false}
      href={filePath(ref, path, { ...copy, harness: query.harness, view: rendered ? null : "rendered" })}
    >
      {rendered ? "Show source" : "Show rendered"}
    </ButtonLink>
  );
  return (
    <PackageFrame view={view} tab="Files">
      <div className="space-y-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Breadcrumbs root={ref.name} path={path} hrefOf={hrefOf} />
          <CopyPicker
            key={hrefOf("")}
            current={hrefOf("")}
            source={filePath(ref, "")}
            ours={ours.map(optionOf)}
            others={others.map(optionOf)}
          />
        </div>
        {copy && (
          <Notice tone={refusal ? "warn" : "info"}>
            {refusal ?? `These are the files for ${route?.label ?? titleOf(copy.target)}.`}{" "}
            {route && <RouteVerdict outcome={route} />}{" "}
            <Link className="link" href={compatibilityPath(ref, route?.harness ?? copy.target)}>
              See what differs
            </Link>
          </Notice>
        )}
        {!refusal && (
          <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[16rem_minmax(0,1fr)]">
            <nav
              aria-label="Files"
              className="card sticky top-4 max-h-[calc(100vh-2rem)] overflow-y-auto p-2 max-lg:hidden"
            >
              <FileTree files={files} current={path} hrefOf={hrefOf} />
            </nav>
            {file ? (
              <FileView
                anchors
                version={ref}
                file={file}
                query={copy}
                rendered={rendered}
                actions={viewSwitch}
              />
            ) : (
              <FolderView items={children} hrefOf={hrefOf} source={copy && view.version.files} />
            )}
          </div>
        )}
      </div>
      <LineSelection key={filePath(ref, path, query)} />
    </PackageFrame>
  );
}
