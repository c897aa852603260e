import { z } from "zod";
import { HOSTED_PRODUCTS } from "@/lib/harnesses/serve/hosted";
import { COLLECTION, contract } from "../contract";
import { prose } from "../inputs";
import { count, flag, listOf, oneOf, shape, text, time } from "../responses";
import { Credential, RepositoryUrl } from "./sources";

const MIRROR_TARGETS = HOSTED_PRODUCTS.map(({ target }) => target);

const Branch = prose(200).regex(
  /^(?!refs\/|-|.*(\.\.|\/\/|@\{|\.lock(\/|$)|(^|\/)\.|[/.]$))[^\s\p{Cc}~^:?*[\\/][^\s\p{Cc}~^:?*[\\]*$/u,
  "must be a branch's name",
);

/** A token alone will do. */
const PushCredential = z.union([
  prose(4000)
    .min(1)
    .transform((password) => ({ username: undefined, password })),
  Credential,
]);

const consent = {
  /** Once: replace the files that someone else committed to the branch. Their commits stay in its history. */
  overwrite: z.boolean().default(false),
  /** Once: force-push a commit with no parent. */
  replaceHistory: z.boolean().default(false),
};

const Mirror = shape({
  id: text,
  url: text,
  branch: text,
  target: text,
  hasCredential: flag,
  state: oneOf(["pushing", "pushed", "failed"]),
  commit: text.nullable(),
  pushedAt: time.nullable(),
  pluginCount: count,
  error: shape({ code: text, message: text }).nullable(),
}).meta({ id: "Mirror" });

export const LIST_MIRRORS = contract(`GET ${COLLECTION}/mirrors`, {
  summary: "List a collection's mirrors",
  response: listOf(Mirror),
});

export const ADD_MIRROR = contract(`POST ${COLLECTION}/mirrors`, {
  summary: "Push a marketplace to a git repository, now and at each change",
  body: z.object({
    url: RepositoryUrl,
    target: z.enum(MIRROR_TARGETS),
    branch: Branch.default("main"),
    credential: PushCredential.optional(),
    ...consent,
  }),
  status: 201,
  response: Mirror,
});

export const CHANGE_MIRROR = contract(`PATCH ${COLLECTION}/mirrors/{id}`, {
  summary: "Push a mirror now, optionally with a new credential or a consent",
  body: z.object({ credential: PushCredential.optional(), ...consent }),
  response: Mirror,
});

export const REMOVE_MIRROR = contract(`DELETE ${COLLECTION}/mirrors/{id}`, {
  summary: "Stop pushing to a mirror. The repository stays as it is",
});
