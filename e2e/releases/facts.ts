// What a hub says of its content. A release's answers are recorded, and today's hub must give them again. They leave
// out sentences, which may be reworded, and are keyed by name, so that a later release may add a target or a field.
import { createHash } from "node:crypto";
import { signIn } from "@/test/sign-in";
import { type Api, apiOf } from "./programs";
import type { Credentials } from "./record/fill-hub";

const COLLECTIONS = { "platform/all": "reader", "platform/stable": "service" } as const;
const PACKAGES = [
  "platform/lint",
  "platform/guard",
  "platform/house-rules",
  "platform/retired",
  "data/kit",
  "data/private",
];

type Target = { id: string; forms: string[] };
const withForm = (targets: Target[], form: string) =>
  targets.filter(({ forms }) => forms.includes(form)).map(({ id }) => id);

export const hexHash = (bytes: string | Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const pick = (record: object, ...fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, record[field] ?? null]));

/** A record with a value for each name. */
export async function each<T>(names: readonly string[], read: (name: string) => Promise<T> | T) {
  const record: Record<string, T> = {};
  for (const name of names) record[name] = await read(name);
  return record;
}

/** The hash of a file that the hub serves, or the status with which it refuses. */
async function hashAt(url: string, token?: string) {
  const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  return response.ok ? hexHash(new Uint8Array(await response.arrayBuffer())) : response.status;
}

export function hubFacts(url: string, { people, tokens, keys }: Credentials) {
  const admin = apiOf(url, people.admin.token);
  const eachCollection = <T>(read: (name: string, base: string) => Promise<T>) =>
    each(Object.keys(COLLECTIONS), (name) => read(name, `${url}/k/${keys[COLLECTIONS[name]]}`));
  const targets = async () => (await admin("GET /targets")).items;

  return {
    versions: () => each(PACKAGES, (name) => versionsOf(admin, name, url, people.admin.token)),

    passwords: () =>
      each(Object.keys(people), async (name) =>
        whoIs(apiOf(url, { cookie: await signIn(url, people[name].email, people[name].password) })),
      ),

    tokens: () =>
      each([...Object.keys(people), ...Object.keys(tokens)], (name) =>
        whoIs(apiOf(url, people[name]?.token ?? tokens[name])),
      ),

    visiblePackages: () =>
      each(["admin", "owner", "reader"], async (name) => {
        const { items } = await apiOf(url, people[name].token)("GET /search");
        return items.map((item) => `${item.team}/${item.name}@${item.version}`).sort();
      }),

    pullKeys: () =>
      each(Object.keys(keys), (name) =>
        each(Object.keys(COLLECTIONS), async (collection) => {
          const headers = { authorization: `Bearer ${keys[name]}` };
          return (await fetch(`${url}/c/${collection}/skills/index.json`, { headers })).status;
        }),
      ),

    collections: () => eachCollection(async (name) => collectionOf(admin, name, await targets())),

    skillIndexes: () => eachCollection((_, base) => skillIndexesAt(base)),

    pluginZips: () => eachCollection(async (_, base) => pluginZipsAt(base, await targets())),

    installs: async () => ({
      project: await installsOf(admin, "project", withForm(await targets(), "project")),
      home: await installsOf(admin, "home", ["claude", "codex", "gemini", "opencode"]),
    }),

    audit: async () => {
      const { items, nextCursor } = await admin("GET /audit?limit=200");
      if (nextCursor) throw new Error("The audit log has outgrown one page.");
      return Object.fromEntries(items.map((event) => [event.id, event]));
    },

    notices: () =>
      each(["publisher", "reviewer", "reader"], async (name) => {
        const { notices, toReview } = await apiOf(url, people[name].token)("GET /inbox");
        return {
          notices: notices.map((notice) => pick(notice, "kind", "team", "name", "version", "by", "text")),
          toReview: toReview.map((item) => pick(item, "team", "name", "version", "digest")),
        };
      }),
  };
}

async function whoIs(api: Api) {
  const me = await api("GET /me").catch((error) => {
    if (!/ gave 401: /.test(error.message)) throw error;
  });
  if (!me) return "refused";
  const teams = me.teams.map(({ slug, role }) => `${slug}: ${role}`);
  return { ...pick(me, "id", "name", "email", "isAdmin"), scopes: me.token?.scopes ?? null, teams };
}

async function versionsOf(admin: Api, name: string, url: string, token: string) {
  const numbers = (await admin(`GET /packages/${name}`)).versions.map(({ version }) => version);
  return each(numbers, async (number) => {
    const path = `/packages/${name}/versions/${number}`;
    const version = await admin(`GET ${path}`);
    return {
      ...pick(version, "digest", "state", "stateReason", "override", "submittedBy", "approvedBy"),
      files: version.files?.map(({ mode, sha256, path }) => `${mode} ${sha256} ${path}`) ?? null,
      sourceZip: await hashAt(`${url}/api/v1${path}/bundles/source.zip`, token),
    };
  });
}

async function collectionOf(admin: Api, name: string, targets: Target[]) {
  const { marketplace, entries, withdrawn } = await admin(`GET /collections/${name}`);
  const described = entries.map((entry) => [
    `${entry.team}/${entry.name}`,
    {
      ...pick(entry, "selector", "version", "digest", "pluginName"),
      skills: entry.skills.map((skill) => `${skill.ownName} as ${skill.name}`),
      withheld: Object.fromEntries(
        targets.map(({ id }) => {
          const withheld = entry.withheld.find(({ target }) => target === id);
          return [id, withheld ? [withheld.code, ...withheld.losses.map((loss) => loss.id)].join(" ") : null];
        }),
      ),
    },
  ]);
  const names = [...new Set(withdrawn.map(({ kind, name }) => `${kind} ${name}`))].sort();
  return { marketplace, entries: Object.fromEntries(described), withdrawn: names };
}

async function skillIndexesAt(base: string) {
  const read = async (path: string) => (await fetch(`${base}/${path}`)).json();
  const { skills } = await read("skills/index.json");
  const names = (list: { name: string }[]) => list.map(({ name }) => name).sort();
  return {
    skills: names(skills),
    files: await each(
      skills.flatMap(({ name, files }) => files.map((file) => `${name}/${file}`)),
      (path) => hashAt(`${base}/skills/${path}`),
    ),
    wellKnown: names((await read(".well-known/agent-skills/index.json")).skills),
    legacyWellKnown: names((await read(".well-known/skills/index.json")).skills),
    marketplace: (await read("marketplace.json")).plugins
      .map(({ name, version }) => `${name} ${version}`)
      .sort(),
  };
}

async function pluginZipsAt(base: string, targets: Target[]) {
  const { plugins } = await (await fetch(`${base}/plugins/index.json`)).json();
  const ids = withForm(targets, "plugin");
  const zips = {};
  for (const { team, name, version, bundles } of plugins) {
    zips[`${team}/${name}@${version}`] = await each(ids, (id) =>
      bundles[id] ? hashAt(new URL(bundles[id].url, `${base}/plugins/`).href) : null,
    );
  }
  return zips;
}

/** What the client would be given of the packages that hold restrictions. */
async function installsOf(admin: Api, form: string, ids: string[]) {
  return each(["guard", "house-rules"], async (name) => {
    const asked = { team: "platform", name, version: "latest", targets: ids };
    const [{ bundles }] = (await admin("POST /installs/resolve", { form, packages: [asked] })).packages;
    return each(ids, (id) => bundles[id].digest ?? bundles[id].problem.code);
  });
}
