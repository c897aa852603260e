import { ROLES } from "./permissions";

export const PROVIDER_IDS = ["oidc", "github"] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

/** A group's source is part of its identity: anyone can name a GitHub organisation after a company's group. */
export const GROUP_SOURCES = [...PROVIDER_IDS, "scim"] as const;
export type GroupSource = (typeof GROUP_SOURCES)[number];

/** What a group can give: a role in one team, or the whole hub. */
export const MAPPED_ROLES = [...ROLES, "admin"] as const;
export type MappedRole = (typeof MAPPED_ROLES)[number];

/** The roles open to a service account. Only a person may review or manage. */
export const SERVICE_ROLES = ["reader", "publisher"] as const;
