import { ButtonLink } from "@/app/_components/button";
import { Link } from "@/app/_components/link";
import { RunList } from "@/app/_components/package/runs";
import { ColumnsWithCard, Section } from "@/app/_components/structure";
import { FileView } from "@/app/_components/text/file-view";
import { readShownFile } from "@/app/_components/text/shown-file";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { componentPath, filePath, hasOwnPage, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { InstallCard, readInstalling } from "@/app/packages/_parts/install-card";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { withQuery } from "@/lib/api/url";
import { componentId } from "@/lib/core/delivery/selection";
import { isWithin, parentOf } from "@/lib/core/files/file-set";
import { describeComponent } from "@/lib/services/packages/component";
import type { VersionRef } from "@/lib/services/packages/find";

export const generateMetadata = titleOfPackage;

type Component = Awaited<ReturnType<typeof describeComponent>>;

function startedBy({ kind, name, manualOnly, argumentHint }: Component): string {
  if (kind === "agent")
    return "The model hands it a task that fits this description, or you ask for it by name.";
  const typed = `/${name}${argumentHint ? ` ${argumentHint}` : ""}`;
  if (manualOnly) return `Only you start it, by name: ${typed}`;
  return `The model starts it when a task fits this description. In most harnesses you can also type ${typed}`;
}

function ListingSizes({ listings }: Component) {
  if (listings.length === 0) return null;
  return (
    <Section
      title="Room that it takes"
      lead="A harness shows its model the name and description of every skill, within a budget."
    >
      <ul className="space-y-1 text-sm">
        {listings.map(({ title, size, unit, budget, cut, perDescription }) => (
          <li key={title}>
            {title}: {size} {unit}, about {((100 * size) / budget).toFixed(1)}%.
            {cut.length > 0 && ` It cuts the description at ${perDescription}.`}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default async function ComponentPage(props: PageProps<VersionRef>) {
  const params = await props.params;
  const { id = "" } = await queryOf(props);
  const { view, component, file, installing } = await load(
    withQuery(`${versionPath(params)}/component`, { id }),
    async (ctx) => {
      const view = await readContentView(ctx, params);
      const component = await describeComponent(ctx, view.ref, id);
      const entry = view.version.files.find(({ path }) => path === component.path);
      return {
        view,
        component,
        file: entry && (await readShownFile(ctx, view.ref, entry)),
        installing: await readInstalling(ctx, view),
      };
    },
  );
  const { ref, version } = view;
  const { kind, name, path, description, refersTo = [] } = component;
  const runs = version.inventory.filter((run) =>
    isWithin(run.path, kind === "skill" ? parentOf(path) : path),
  );
  const needed = version.components.filter((each) => refersTo.includes(componentId(each)));
  return (
    <PackageFrame view={view}>
      <ColumnsWithCard
        card={<InstallCard view={view} only={id} {...installing} />}
        aside={<ListingSizes {...component} />}
      >
        <Section title={`The ${kind} ${name}`} lead={startedBy(component)}>
          {description && <blockquote className="border-l-2 pl-4">{description}</blockquote>}
          {needed.length > 0 && (
            <p className="flex flex-wrap gap-x-2 text-sm">
              It refers to:
              {needed.map((each) => (
                <Link
                  key={componentId(each)}
                  className="link"
                  href={hasOwnPage(each) ? componentPath(ref, each) : filePath(ref, each.path)}
                >
                  {each.name}
                </Link>
              ))}
            </p>
          )}
        </Section>
        {file && (
          <FileView
            rendered
            version={ref}
            file={file}
            actions={
              <ButtonLink small variant="quiet" href={filePath(ref, path)}>
                Source
              </ButtonLink>
            }
          />
        )}
        {runs.length > 0 && (
          <Section title="What it runs and grants">
            <RunList runs={runs} version={ref} />
          </Section>
        )}
      </ColumnsWithCard>
    </PackageFrame>
  );
}
