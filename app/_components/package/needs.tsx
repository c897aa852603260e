import { Link } from "@/app/_components/link";
import { Row, Rows, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { packagePath, versionPath } from "@/app/_http/paths";
import type { Needs } from "@/lib/services/distribution/needs";
import { PackageName } from "./package-list";

/** The packages that a version needs, and those that need it. Nothing where there are none. */
export function NeedsSections({ needs, neededBy }: Needs) {
  return (
    <>
      {needs.length > 0 && (
        <Section title="Needs" count={needs.length}>
          <Rows>
            {needs.map(({ name, range, package: pkg, problem }) => (
              <Row key={`${pkg?.team} ${name} ${range}`}>
                <p className="flex flex-wrap items-center gap-x-2.5 wrap-anywhere">
                  {pkg ? (
                    <Link href={packagePath(pkg)} className="hover:text-accent">
                      <PackageName {...pkg} />
                    </Link>
                  ) : (
                    <VisibleText text={name} />
                  )}
                  {range && <code className="text-xs">{range}</code>}
                </p>
                {problem && (
                  <p className="text-sm text-warn wrap-anywhere">
                    {problem.message} This version is not delivered without it. {problem.fix}
                  </p>
                )}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
      {neededBy.length > 0 && (
        <Section title="Needed by" count={neededBy.length}>
          <Rows>
            {neededBy.map(({ team, name, version, range }) => (
              <Row key={`${team}/${name}`}>
                <p className="flex flex-wrap items-center gap-x-2.5">
                  <Link href={versionPath({ team, name, version })} className="hover:text-accent">
                    <PackageName team={team} name={name} />
                  </Link>
                  <code className="text-xs">{version}</code>
                  {range && <span className="text-sm text-muted">needs {range}</span>}
                </p>
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
