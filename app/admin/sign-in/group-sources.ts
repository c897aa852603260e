import type { GroupSource } from "@/lib/core/access/identity";

export const GROUP_SOURCE_NAMES: Record<GroupSource, string> = {
  oidc: "OpenID Connect",
  github: "GitHub",
  scim: "SCIM",
};
