import type { z } from "zod";

export const PACKAGE = "/packages/{team}/{name}";
export const VERSION = `${PACKAGE}/versions/{version}`;
export const COLLECTION = "/collections/{team}/{name}";

/** A method and a path under `/api/v1`. `{name}` stands for one segment, `{...name}` for all the rest. */
export type Endpoint = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;

/** One call of the API. Its route, its verb, the OpenAPI document, the client and the browser all use this. */
export interface Contract {
  readonly endpoint: Endpoint;
  readonly summary: string;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType | "bytes";
  /** Of a success. The default is 200, or 204 without a `response`. */
  readonly status?: 201 | 202;
  readonly response?: z.ZodType | "bytes";
}

export function contract<const E extends Endpoint, const Rest extends Omit<Contract, "endpoint">>(
  endpoint: E,
  rest: Rest,
): { readonly endpoint: E } & Rest {
  return { endpoint, ...rest };
}

export function successStatus({ status, response }: Contract): number {
  return status ?? (response ? 200 : 204);
}

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `...${infer Bare}` ? Bare : Name) | ParamNames<Rest>
  : never;

export type PathParams<C extends Contract> = Readonly<Record<ParamNames<C["endpoint"]>, string>>;

export type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;

/** What a caller fills the URL with. */
export type UrlInput<C extends Contract> = ([keyof PathParams<C>] extends [never]
  ? { readonly params?: undefined }
  : { readonly params: PathParams<C> }) & {
  readonly query?: C extends { query: z.ZodObject }
    ? { readonly [Name in keyof z.input<C["query"]>]: string | null | undefined }
    : undefined;
};

/** All that a caller gives. */
export type CallInput<C extends Contract> = UrlInput<C> &
  (C extends { body: infer Body }
    ? { readonly body: Body extends z.ZodType ? DeepReadonly<z.input<Body>> : Blob }
    : { readonly body?: undefined });

/** The JSON that a hub of this release sends. */
export type ResponseOf<C extends Contract> = DeepReadonly<z.input<C["response"]>>;

/** The JSON that the client accepts from a hub of any release. See `oneOf`. */
export type ParsedResponse<C extends Contract> = z.output<C["response"]>;
