import { listOf, MAX_RESULTS, noSuch, type Resource, URNS } from "./protocol";

const CORE = "urn:ietf:params:scim:schemas:core:2.0";

function attribute(name: string, traits: Resource = {}): Resource {
  const usual = { type: "string", multiValued: false, required: false, caseExact: false };
  return { name, ...usual, mutability: "readWrite", returned: "default", uniqueness: "none", ...traits };
}

const complex = (name: string, subAttributes: Resource[], multiValued = false) =>
  attribute(name, { type: "complex", multiValued, subAttributes });

const KINDS = [
  {
    name: "User",
    schema: URNS.user,
    attributes: [
      attribute("userName", { required: true, uniqueness: "server" }),
      attribute("displayName"),
      attribute("active", { type: "boolean" }),
      complex("name", [attribute("formatted"), attribute("givenName"), attribute("familyName")]),
      complex(
        "emails",
        [attribute("value"), attribute("type"), attribute("primary", { type: "boolean" })],
        true,
      ),
    ],
  },
  {
    name: "Group",
    schema: URNS.group,
    attributes: [
      attribute("displayName", { required: true, uniqueness: "server" }),
      complex(
        "members",
        [attribute("value", { mutability: "immutable" }), attribute("display", { mutability: "readOnly" })],
        true,
      ),
    ],
  },
];

const CONFIG = {
  patch: { supported: true },
  filter: { supported: true, maxResults: MAX_RESULTS },
  bulk: { supported: false, maxOperations: 0, maxPayloadSize: 0 },
  changePassword: { supported: false },
  sort: { supported: false },
  etag: { supported: false },
  authenticationSchemes: [
    {
      type: "oauthbearertoken",
      name: "Bearer token",
      description: "A SCIM token from the hub's admin pages.",
    },
  ],
};

const CATALOGUES = {
  ResourceType: KINDS.map(({ name, schema }) => ({ id: name, name, endpoint: `/${name}s`, schema })),
  Schema: KINDS.map(({ name, schema, attributes }) => ({ id: schema, name, description: name, attributes })),
};

/** What the hub says of itself under `/ServiceProviderConfig`, `/ResourceTypes` and `/Schemas`. */
export function discover(hubUrl: string, endpoint: string, id: string | undefined): Resource {
  const described = (resourceType: string, path: string, body: Resource) => ({
    schemas: [`${CORE}:${resourceType}`],
    ...body,
    meta: { resourceType, location: `${hubUrl}/scim/v2/${path}` },
  });
  if (endpoint === "serviceproviderconfig" && !id)
    return described("ServiceProviderConfig", "ServiceProviderConfig", CONFIG);

  for (const [type, entries] of Object.entries(CATALOGUES)) {
    if (endpoint !== `${type.toLowerCase()}s`) continue;
    const chosen = entries.filter((entry) => !id || entry.id === id);
    const all = chosen.map((entry) => described(type, `${type}s/${entry.id}`, entry));
    if (all[0]) return id ? all[0] : listOf(all);
  }
  throw noSuch("endpoint");
}
