// The in-toto statements that a hub signs. docs/reviewers/receipts.md describes their fields.
import { z } from "zod";

const STATEMENT = "https://in-toto.io/Statement/v1";

export const PREDICATE_TYPES = {
  approval: "urn:skillcrib:approval:v1",
  recall: "urn:skillcrib:recall:v1",
  delivery: "urn:skillcrib:delivery:v1",
} as const;

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const time = z.iso.datetime();
const Person = z.looseObject({ id: z.string(), name: z.string() });

const about = { hub: z.string(), name: z.string(), version: z.string() };
const signing = { signedAt: time, signedLater: z.boolean() };

const PREDICATES = {
  approval: z.looseObject({
    ...about,
    ...signing,
    /** The team that approved it: the package's own, or one that endorsed it. */
    team: z.string(),
    approvedAt: time,
    approvers: z.array(Person.extend({ override: z.string().nullable() })),
    acceptedLosses: z.array(z.looseObject({ target: z.string() })),
    files: z.array(z.object({ path: z.string(), mode: z.enum(["644", "755"]), sha256, size: z.number() })),
  }),
  recall: z.looseObject({
    ...about,
    ...signing,
    recalledAt: time,
    recalledBy: Person.nullable(),
    reason: z.string().nullable(),
  }),
  /** Its subject is a plugin as a collection serves it, which the hub made from the approved files. */
  delivery: z.looseObject({ ...about, target: z.string(), approvedDigest: z.string() }),
};

export type StatementKind = keyof typeof PREDICATES;
export type Predicate<Kind extends StatementKind> = z.output<(typeof PREDICATES)[Kind]>;

/** A statement's content. `digest` is its subject's, with `sha256:`. */
export type Statement<Kind extends StatementKind = StatementKind> = {
  [Each in Kind]: { readonly kind: Each; readonly digest: string; readonly predicate: Predicate<Each> };
}[Kind];

export function writeStatement({ kind, digest, predicate }: Statement): string {
  return JSON.stringify({
    _type: STATEMENT,
    subject: [
      { name: `${predicate.name}@${predicate.version}`, digest: { sha256: digest.replace("sha256:", "") } },
    ],
    predicateType: PREDICATE_TYPES[kind],
    predicate,
  });
}

const InToto = z.object({
  _type: z.literal(STATEMENT),
  subject: z.tuple([z.object({ digest: z.object({ sha256 }) })]),
  predicateType: z.string(),
  predicate: z.unknown(),
});

/** Nothing, for what is not one of these statements. */
export function readStatement(value: unknown): Statement | undefined {
  const { data } = InToto.safeParse(value);
  const kinds = Object.keys(PREDICATE_TYPES) as StatementKind[];
  const kind = kinds.find((each) => PREDICATE_TYPES[each] === data?.predicateType);
  const predicate = kind && PREDICATES[kind].safeParse(data?.predicate).data;
  return predicate && ({ kind, digest: `sha256:${data?.subject[0].digest.sha256}`, predicate } as Statement);
}
