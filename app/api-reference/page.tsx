import { Download } from "lucide-react";
import { Badge } from "../_components/badge";
import { Link } from "../_components/link";
import { Snippet } from "../_components/snippet";
import { Disclosure, Page, Section } from "../_components/structure";
import { load } from "../_http/page";
import { type Field, fieldsOf, nameIn, type Operation, SCHEMAS, TOPICS, typeOf } from "./document";

export const metadata = { title: "API reference" };

function Fields({ title, fields }: { title?: string; fields: readonly Field[] }) {
  if (fields.length === 0) return null;
  return (
    <div className="space-y-1.5">
      {title && <p className="eyebrow">{title}</p>}
      <dl className="space-y-1.5 text-sm">
        {fields.map(({ name, required, schema }) => (
          <div key={name} className="gap-4 sm:grid sm:grid-cols-[18rem_1fr]">
            <dt className="font-mono text-code font-medium">{name}</dt>
            <dd className="text-muted">
              {typeOf(schema)}
              {!required && ", optional"}
              {schema.default !== undefined && `, by default ${JSON.stringify(schema.default)}`}
              {schema.description && <span className="text-ink">. {schema.description}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Answer({ responses }: Pick<Operation, "responses">) {
  const [status, { content }] = Object.entries(responses)[0] ?? ["200", {}];
  const schema = content?.["application/json"]?.schema;
  const name = schema?.$ref && nameIn(schema.$ref);
  return (
    <>
      <p className="text-sm">
        Answers {status}
        {content && !name && (schema ? " with a JSON object" : " with bytes")}
        {name && (
          <>
            {" with "}
            <a className="link" href={`#${name}`}>
              {name}
            </a>
          </>
        )}
        .
      </p>
      {schema && <Fields fields={fieldsOf(schema)} />}
    </>
  );
}

function Call({
  method,
  path,
  summary,
  parameters = [],
  requestBody,
  responses,
}: Operation & { method: string; path: string }) {
  const query = parameters
    .filter((each) => each.in === "query")
    .map((each) => ({ ...each, required: each.required ?? false }));
  const body = requestBody?.content["application/json"]?.schema;
  const heading = (
    <>
      <Badge tone={method === "GET" ? "info" : method === "DELETE" ? "danger" : "good"}>{method}</Badge>
      <code className="text-code">{path.slice("/api/v1".length)}</code>
      <span className="basis-full font-normal text-muted">{summary.replaceAll("`", "")}</span>
    </>
  );
  return (
    <li className="px-4 py-2">
      <Disclosure summary={heading}>
        <Fields title="Query" fields={query} />
        {body && <Fields title="JSON body" fields={fieldsOf(body)} />}
        {requestBody && !body && <p className="text-sm">The body is the file itself.</p>}
        <Answer responses={responses} />
      </Disclosure>
    </li>
  );
}

export default async function ApiReference() {
  const url = await load("/api-reference", async (ctx) => ctx.url);
  const lead = (
    <>
      Every path is under <code>/api/v1</code>. Send an{" "}
      <Link className="link" href="/settings/tokens">
        API token
      </Link>
      . A refusal is a{" "}
      <a className="link" href="#Problem">
        Problem
      </a>{" "}
      with a stable code, and what you may not see answers 404.
    </>
  );
  const download = (
    <a className="link flex items-center gap-1.5 text-sm" href="/openapi.json">
      <Download className="size-4" /> OpenAPI 3.1 document
    </a>
  );
  return (
    <Page title="API reference" lead={lead} actions={download}>
      <Snippet
        label="Publish a zip"
        text={`curl -H "Authorization: Bearer $SKILLCRIB_TOKEN" --data-binary @skill.zip \\\n  ${url}/api/v1/teams/TEAM/uploads`}
      />
      <nav aria-label="Topics" className="flex flex-wrap gap-1.5">
        {[...TOPICS, { id: "shapes", name: "Shapes" }].map(({ id, name }) => (
          <a key={id} href={`#${id}`} className="pill">
            {name}
          </a>
        ))}
      </nav>
      {TOPICS.map(({ id, name, operations }) => (
        <Section key={id} id={id} title={name} count={operations.length}>
          <ul className="card divide-y">
            {operations.map((operation) => (
              <Call key={operation.operationId} {...operation} />
            ))}
          </ul>
        </Section>
      ))}
      <Section
        id="shapes"
        title="Shapes"
        lead="Answers may hold more fields than these, and later releases may add some."
      >
        {Object.entries(SCHEMAS).map(([name, schema]) => (
          <div key={name} id={name} className="card space-y-3 p-4">
            <h3 className="font-semibold">{name}</h3>
            <Fields fields={fieldsOf(schema)} />
          </div>
        ))}
      </Section>
    </Page>
  );
}
