import { Button } from "@/app/_components/button";
import { SelectField, TextField } from "@/app/_components/fields";
import { capitalised } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Options } from "@/app/_components/options";
import { PageForm } from "@/app/_components/page-form";
import { Pager } from "@/app/_components/pager";
import { Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { PERSON_STATES } from "@/lib/api/calls/people";
import { withQuery } from "@/lib/api/url";
import { listPeople } from "@/lib/services/identity/people/list";
import { AdminPage } from "../admin-page";
import { PersonBadges } from "./badges";

export const metadata = { title: "People" };

export default async function People(props: PageProps) {
  const query = await queryOf(props);
  const { items, total, nextCursor } = await load(withQuery("/admin/people", query), (ctx) =>
    listPeople(ctx, query),
  );
  return (
    <AdminPage tab="People">
      <Section
        title="People"
        count={total}
        lead="People join through a team's invitation or single sign-on. An admin acts as an owner of every team."
      >
        <PageForm
          key={JSON.stringify(query)}
          className="grid items-end gap-3 sm:grid-cols-[minmax(0,24rem)_auto_auto] sm:justify-start"
        >
          <TextField name="q" type="search" label="Name or email" defaultValue={query.q} />
          <SelectField name="state" label="State" defaultValue={query.state}>
            <option value="">Active or suspended</option>
            <Options values={PERSON_STATES} label={capitalised} />
          </SelectField>
          <Button type="submit">Find</Button>
        </PageForm>
        <Rows empty="Nobody matches.">
          {items.map((person) => (
            <Row key={person.id} end={<PersonBadges {...person} />}>
              <Link className="link font-medium" href={`/admin/people/${person.id}`}>
                {person.name}
              </Link>
              <p className="text-sm text-muted">
                {person.email} · joined <Time at={person.createdAt} />
              </p>
            </Row>
          ))}
        </Rows>
        <Pager path="/admin/people" query={query} nextCursor={nextCursor} />
      </Section>
    </AdminPage>
  );
}
