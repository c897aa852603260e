// Every caller against every route. A row in table/ is keyed by "METHOD /pattern" ("PAGE" for a page; "/c/"
// for a delivery path) and holds one case or a list of them:
//   allows      the least caller who succeeds, in the order of CALLERS
//   sees        the least caller who is told "forbidden" rather than "not found" (default: reader)
//   call        (world, person) => { params, query, body, headers }; runs anew for each caller
//   status      what success looks like, where that is not 2xx
//   needsScope  a GET that a read-only token may not make
//   onlyReads   a POST that a read-only token may make
//   open        takes no notice of credentials
//   unaudited   why this write, when it succeeds, need not add an audit event
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { signIn } from "@/test/sign-in";
import { expectDocumented } from "./documented";
import { allRoutes, pathOf } from "./routes";
import { openWorld, PASSWORD } from "./world";

const CALLERS = ["anonymous", "outsider", "reader", "publisher", "reviewer", "owner", "admin"];
const TABLE = Object.assign(
  {},
  ...Object.values(import.meta.glob("./table/*.ts", { eager: true, import: "default" })),
);
const CASES = Object.entries(TABLE).flatMap(([route, rows]) =>
  [rows].flat().map((row) => {
    const [method, pattern] = route.split(" ");
    const kind = method === "PAGE" ? "page" : pattern.startsWith("/c/") ? "delivery" : "api";
    return {
      sees: "reader",
      ...row,
      kind,
      method,
      pattern,
      title: row.when ? `${route} (${row.when})` : route,
    };
  }),
);

let world;
const tokens = {};
const cookies = {};
let readOnlyToken;
let key;

beforeAll(async () => {
  world = await openWorld();
  for (const caller of CALLERS.slice(1)) {
    tokens[caller] = await world[caller].token();
    cookies[caller] = await signIn(world.url, world[caller].email, PASSWORD);
  }
  readOnlyToken = await world.admin.token({ scopes: ["read"] });
  ({ key } = await world.admin.does(createKey, { team: "acme", name: "all" }));
}, 600_000);

afterAll(() => world?.close());

const bearer = (secret) => ({ authorization: `Bearer ${secret}` });

function credentialsOf(caller, { kind }) {
  if (caller === "anonymous") return {};
  return kind === "page" ? { cookie: cookies[caller] } : bearer(tokens[caller]);
}

/** Counts only what this person did over HTTP: jobs add events at any time, and `call` adds its own. */
async function eventsBy({ id }) {
  const [{ count }] =
    await world.sql`select count(*) from audit_events where actor_id = ${id} and address is not null`;
  return count;
}

async function outcomeOf(row, person, credentials, deliveryPrefix = "/c/acme/all/") {
  const { params, query, body, headers } = (await row.call?.(world, person)) ?? {};
  const path = pathOf(row.pattern, { ...world.released, ...params }).replace(/^\/c\//, deliveryPrefix);
  const isJson = body !== undefined && !(body instanceof Uint8Array);
  const eventsBefore = await eventsBy(person);
  const response = await fetch(`${world.url}${path}${query ? `?${new URLSearchParams(query)}` : ""}`, {
    method: row.kind === "page" ? "GET" : row.method,
    redirect: "manual",
    headers: { ...(isJson && { "content-type": "application/json" }), ...headers, ...credentials },
    body: isJson ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  if (response.ok && row.pattern.startsWith("/api/v1/"))
    expectDocumented(row, isJson ? body : undefined, response, text);
  const wrote = row.kind === "api" && row.method !== "GET" && response.ok;
  if (wrote && !row.onlyReads && !row.unaudited && (await eventsBy(person)) === eventsBefore)
    return "wrote without an audit event";
  if (row.status ? [row.status].flat().includes(response.status) : response.ok) return "allowed";
  if (row.kind === "page" && response.headers.get("location")?.startsWith("/sign-in")) return "sign in";
  if (row.kind !== "page")
    expect(response.headers.get("content-type"), text).toMatch(/^application\/problem\+json/);
  return (
    { 401: "sign in", 403: "forbidden", 404: "not found" }[response.status] ??
    `${response.status} ${text.slice(0, 200)}`
  );
}

function expectedOf(row, caller) {
  const reaches = (least) => CALLERS.indexOf(caller) >= CALLERS.indexOf(least);
  if (reaches(row.allows)) return "allowed";
  if (caller === "anonymous") return "sign in";
  return reaches(row.sees) ? "forbidden" : "not found";
}

test("the table has every route, and no other", async () => {
  expect(Object.keys(TABLE).sort()).toEqual((await allRoutes()).sort());
});

// Delivery first: the other rows change the collection, and the hub hears of that a moment later.
describe.each(["delivery", "api", "page"])("%s", (kind) => {
  test.for(CASES.filter((row) => row.kind === kind))("$title", async (row) => {
    const seen = {};
    const expected = {};
    for (const caller of CALLERS) {
      seen[caller] = await outcomeOf(
        row,
        caller === "anonymous" ? world.outsider : world[caller],
        credentialsOf(caller, row),
      );
      expected[caller] = expectedOf(row, caller);
    }
    if (kind === "api" && !row.open) {
      seen.readOnlyToken = await outcomeOf(row, world.admin, bearer(readOnlyToken));
      expected.readOnlyToken =
        (row.method === "GET" || row.onlyReads) && !row.needsScope ? "allowed" : "forbidden";
      seen.pullKey = await outcomeOf(row, world.admin, bearer(key));
      expected.pullKey = "forbidden";
    }
    if (kind === "delivery") {
      seen.pullKey = await outcomeOf(row, world.admin, {}, `/k/${key}/`);
      expected.pullKey = "allowed";
      seen.wrongKey = await outcomeOf(row, world.admin, {}, `/k/${key}0/`);
      expected.wrongKey = "not found";
    }
    expect(seen).toEqual(expected);
  });
});

describe("a browser's cookie", () => {
  const createTeam = (slug, headers) =>
    fetch(`${world.url}/api/v1/teams`, {
      method: "POST",
      headers: { cookie: cookies.owner, ...headers },
      body: JSON.stringify({ slug }),
    });

  test("writes only from the hub's own pages", async () => {
    expect((await createTeam("mine", { origin: world.url })).status).toBe(201);
    for (const headers of [{}, { origin: "null" }, { origin: "http://localhost:1" }]) {
      expect(await (await createTeam("theirs", headers)).json()).toMatchObject({
        status: 403,
        code: "cross_site",
      });
    }
  });

  test("is not given for a wrong password, and stops working when its session ends", async () => {
    const me = async (cookie) => (await fetch(`${world.url}/api/v1/me`, { headers: { cookie } })).status;
    const person = await world.addPerson("leaver");
    await world.sql`update users set password_hash = (select max(password_hash) from users) where id = ${person.id}`;
    expect(await me(await signIn(world.url, person.email, "wrong"))).toBe(401);
    const cookie = await signIn(world.url, person.email, PASSWORD);
    expect(await me(cookie)).toBe(200);
    await world.sql`delete from sessions where user_id = ${person.id}`;
    expect(await me(cookie)).toBe(401);
  });
});
