import { z } from "zod";
import { SCOPES } from "@/lib/core/access/permissions";
import { contract } from "../contract";
import { Label } from "../inputs";
import { scopes } from "../records";
import { count, oneOf, secret, shape, text, time } from "../responses";

export const START_LOGIN = contract("POST /logins", {
  summary: "Start a client's login by browser approval",
  body: z.object({
    name: Label,
    // An admin's powers are not handed out by following a link.
    scopes: z.array(z.enum(SCOPES).exclude(["admin"])).default(["publish", "review"]),
  }),
  status: 201,
  response: shape({
    secret,
    code: text,
    url: text,
    expiresIn: count.describe("Seconds."),
    interval: count.min(1).describe("Seconds between claims."),
  }),
});

export const CLAIM_LOGIN = contract("POST /logins/claim", {
  summary: "Collect the token of an approved login",
  body: z.object({ secret: z.string().max(200) }),
  response: shape({
    state: oneOf(["pending", "approved", "denied"]),
    token: text
      .regex(/^[!-~]+$/)
      .describe("Shown only here.")
      .optional(),
    scopes: scopes.optional(),
    expiresAt: time.optional(),
  }),
});

export const END_LOGIN = contract("POST /logins/end", {
  summary: "Revoke a client's login",
  body: z.object({
    token: z.string().max(1000),
    /** A newer login of the same person. What was made with `token` goes on, and ends with this one instead. */
    successor: z.string().max(1000).optional(),
  }),
});
