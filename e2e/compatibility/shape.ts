import type { z } from "zod";

/**
 * A value laid flat: each path, such as `input.legs[].from`, with what may be there, such as
 * `string | absent | maxLength=3`. The members of a union are merged.
 */
export type Shape = Record<string, string>;

/** One procedure, command, setting or the like. */
export type Api = Record<string, Shape>;

export type Schema = z.core.JSONSchema.JSONSchema;

export const SEPARATOR = " | ";
export const LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems"] as const;
export const UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"] as const;

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;

function membersOf(schema: Schema): Schema[] {
  const { anyOf, oneOf, allOf, ...own } = schema;
  if (allOf) return [Object.assign(own, ...allOf)];
  if (Array.isArray(own.type)) return own.type.map((type) => ({ ...own, type }));
  return (anyOf ?? oneOf)?.flatMap((member) => membersOf({ ...own, ...member })) ?? [own];
}

function termsOf(schema: Schema): string[] {
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  const rules = [...LOWER_LIMITS, ...UPPER_LIMITS, "format", "default"]
    .filter((rule) => rule in schema && Math.abs(Number(schema[rule])) !== Number.MAX_SAFE_INTEGER)
    .map((rule) => `${rule}=${JSON.stringify(schema[rule])}`);
  return [
    ...(values?.map((value) => JSON.stringify(value)) ?? [String(schema.type ?? "unknown")]),
    ...rules,
    ...(schema.pattern && !schema.format ? ["pattern"] : []),
  ];
}

export function flatten(path: string, schemas: Schema[], mayBeAbsent = false): Shape {
  const members = schemas.flatMap(membersOf);
  const terms = new Set([...members.flatMap(termsOf), ...(mayBeAbsent ? ["absent"] : [])]);
  const shape = { [path]: [...terms].sort().join(SEPARATOR) };
  const add = (step: string, found: unknown[], isOptional = false): void => {
    const inner = found.filter(isSchema);
    if (inner.length > 0) Object.assign(shape, flatten(path + step, inner, isOptional));
  };

  const objects = members.filter(({ type }) => type === "object");
  const names = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  for (const name of [...names].sort()) {
    const fields = objects.map(({ properties }) => properties?.[name]);
    const isOptional = objects.some(({ required }) => !required?.includes(name));
    add(`.${name}`, fields, isOptional);
  }
  const entries = objects.map(({ additionalProperties }) => additionalProperties);
  add(".*", entries, true);
  const elements = members.flatMap(({ items, prefixItems = [] }) => [items, ...prefixItems]);
  add("[]", elements);
  return shape;
}

/** For JSON that has no declared type, only examples. */
export function schemaOfValue(value: unknown): Schema {
  if (value === null) return { type: "null" };
  if (Array.isArray(value)) {
    return { type: "array", items: value.length > 0 && { anyOf: value.map(schemaOfValue) } };
  }
  if (typeof value !== "object") return { type: typeof value as "string" | "number" | "boolean" };
  const fields = Object.entries(value).map(([name, field]) => [name, schemaOfValue(field)]);
  return { type: "object", properties: Object.fromEntries(fields), required: Object.keys(value) };
}
