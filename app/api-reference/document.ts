import published from "@/public/openapi.json";

export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly default?: unknown;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

type Content = Readonly<Record<string, { readonly schema?: Schema }>>;

export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly tags: readonly string[];
  readonly parameters?: readonly { in: string; name: string; required?: boolean; schema: Schema }[];
  readonly requestBody?: { readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content?: Content }>>;
}

interface Document {
  readonly tags: readonly { name: string }[];
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

const { tags, paths, components } = published as unknown as Document;

export const SCHEMAS = components.schemas;

const OPERATIONS = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

export const TOPICS = tags.map(({ name }) => ({
  name,
  id: name.toLowerCase().replace(/\W+/g, "-"),
  operations: OPERATIONS.filter((operation) => operation.tags.includes(name)),
}));

export function nameIn(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

export function typeOf(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return nameIn(schema.$ref);
  if (choices) return [...new Set(choices.map(typeOf))].join(" | ");
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  return schema.items ? `list of ${typeOf(schema.items)}` : [schema.type ?? "any"].flat().join(" | ");
}

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly schema: Schema;
}

/** An object's fields, with those of nested objects under dotted names. */
export function fieldsOf(schema: Schema, prefix = ""): Field[] {
  const objects = schema.anyOf?.filter((choice) => choice.properties) ?? [schema];
  const properties: Record<string, Schema> = Object.assign({}, ...objects.map((each) => each.properties));
  return Object.entries(properties).flatMap(([name, field]) => [
    {
      name: prefix + name,
      required: objects.every(({ required }) => required?.includes(name)),
      schema: field,
    },
    ...fieldsOf(field.items ?? field, `${prefix}${name}${field.items ? "[]" : ""}.`),
  ]);
}
