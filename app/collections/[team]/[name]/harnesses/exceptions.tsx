import { PagedRows } from "@/app/_components/paged-rows";
import { Row, Section } from "@/app/_components/structure";
import type { Query } from "@/lib/api/url";
import type { CollectionDescription } from "@/lib/services/distribution/collections/describe";
import { labelOf } from "@/lib/services/platform/labels";

export interface ListProps {
  readonly collection: CollectionDescription;
  readonly query: Query;
}

export function RenamedServers({ collection: { entries, targets }, query }: ListProps) {
  const servers = entries.flatMap((entry) => entry.renamedServers.map((server) => ({ ...server, entry })));
  if (servers.length === 0) return null;
  return (
    <Section
      title="Renamed MCP servers"
      count={servers.length}
      lead="Where a harness gets the collection as one extension, two servers cannot share a name. Matchers, policies and converted hooks follow the new one."
    >
      <PagedRows items={servers} query={query} name="servers" size={20}>
        {({ target, ownName, name, hasHooks, entry }) => {
          const title = targets.find(({ id }) => id === target)?.title;
          return (
            <Row key={`${target} ${name}`} end={<code className="text-code font-semibold">{name}</code>}>
              <p className="text-sm">
                The server <code className="text-code">{ownName}</code> of {labelOf(entry)}, in {title}.{" "}
                {hasHooks && (
                  <span className="text-warn">
                    This package has hooks. A script that was written for {title} and compares the old name no
                    longer recognises the server, so a guard may let its calls pass.
                  </span>
                )}
              </p>
            </Row>
          );
        }}
      </PagedRows>
    </Section>
  );
}

export function UnlistedOverMcp({ collection: { entries }, query }: ListProps) {
  const skills = entries.flatMap((entry) => entry.skills).filter((skill) => skill.unlistedOverMcp);
  if (skills.length === 0) return null;
  return (
    <Section
      title="Skills that MCP does not list"
      count={skills.length}
      lead="The MCP skills extension cannot carry these. The tools search_skills and read_skill still serve them."
    >
      <PagedRows items={skills} query={query} name="skills" size={20}>
        {({ name, unlistedOverMcp }) => (
          <Row key={name}>
            <p className="text-sm break-words">
              <code className="text-code">{name}</code> <span className="text-muted">{unlistedOverMcp}</span>
            </p>
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}
