import { createToken } from "@/lib/services/identity/credentials/tokens";
import { PASSWORD } from "../world";

const unknownRoute = {
  allows: "anonymous",
  status: 404,
  call: () => ({ params: { unknown: "v1/nothing" } }),
};

export default {
  "GET /api/auth/[...nextauth]": {
    allows: "anonymous",
    open: true,
    call: () => ({ params: { nextauth: "csrf" } }),
  },
  // Without its CSRF token, anyone's request is sent back to the sign-in page.
  "POST /api/auth/[...nextauth]": {
    allows: "anonymous",
    open: true,
    status: 302,
    call: () => ({ params: { nextauth: "signout" } }),
  },
  ...Object.fromEntries(
    ["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => [
      `${method} /api/[...unknown]`,
      { ...unknownRoute, open: true },
    ]),
  ),
  "GET /api/v1/targets": { allows: "anonymous", open: true },
  "GET /api/v1/me": { allows: "outsider" },
  "PUT /api/v1/me/password": {
    allows: "outsider",
    // The right password would sign out the browsers that the other rows use.
    status: 400,
    call: () => ({ body: { currentPassword: "not the password", newPassword: PASSWORD } }),
  },
  "GET /api/v1/tokens": { allows: "outsider", needsScope: true },
  "POST /api/v1/tokens": { allows: "outsider", call: () => ({ body: { name: "CI" } }) },
  "DELETE /api/v1/tokens/[id]": {
    allows: "outsider",
    call: async (_, person) => ({ params: await person.does(createToken, { name: "CI" }) }),
  },
  "GET /api/v1/users": { allows: "admin", sees: "outsider", needsScope: true },
  "PATCH /api/v1/users/[id]": {
    allows: "admin",
    sees: "outsider",
    call: (world) => ({ params: { id: world.reader.id }, body: { isAdmin: false } }),
  },
  "GET /api/v1/settings": { allows: "outsider" },
  "PATCH /api/v1/settings": {
    allows: "admin",
    sees: "outsider",
    call: () => ({ body: { allowPublic: false } }),
  },
  "GET /api/v1/audit": { allows: "owner", call: () => ({ query: { team: "acme" } }) },
};
