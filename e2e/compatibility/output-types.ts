// Few procedures declare an output schema, so the compiler is asked what each one sends.
import { join } from "node:path";
import { API, type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/async";
import type { Schema } from "./shape";

const ROOT = join(import.meta.dir, "../..");
const ROUTER_TYPES = join(ROOT, "packages/api/src/router-types.ts");

const PRIMITIVES = [
  [TypeFlags.StringLike, "string"],
  [TypeFlags.NumberLike, "number"],
  [TypeFlags.BooleanLike, "boolean"],
  [TypeFlags.Null, "null"],
] as const;

const NOTHING = TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never;

/** `trail` has the types being described further out, since a type may contain itself. */
type Describe = (type: Type, trail: Type[]) => Promise<Schema>;

function createDescriber(checker: Checker): Describe {
  const known = new Map<number, Schema>();

  async function describeObject(type: Type, trail: Type[]): Promise<Schema> {
    const symbols = await checker.getPropertiesOfType(type);
    const types = await checker.getTypeOfSymbol(symbols);
    const properties: Record<string, Schema> = {};
    const required: string[] = [];
    for (const [index, { name, flags }] of symbols.entries()) {
      properties[name] = await describe(types[index] as Type, trail);
      if (!(flags & SymbolFlags.Optional)) required.push(name);
    }
    const [entries] = await checker.getIndexInfosOfType(type);
    const additionalProperties = entries && (await describe(entries.valueType, trail));
    return { type: "object", properties, required, additionalProperties };
  }

  async function describeAfresh(type: Type, trail: Type[]): Promise<Schema> {
    const anyOf = async (types: readonly Type[]): Promise<Schema> => ({
      anyOf: await Promise.all(types.map((member) => describe(member, trail))),
    });
    if (type.flags & NOTHING) return { anyOf: [] };
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.isStringLiteralType()) return { const: type.value };
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags)?.[1];
    if (primitive) return { type: primitive };
    if (type.isUnionType()) return anyOf(await type.getTypes());
    if (type.isTypeReference()) {
      const isStream = (await type.getSymbol())?.name === "AsyncIterable";
      if (isStream || (await checker.isArrayLikeType(type))) {
        const elements = await checker.getTypeArguments(type);
        return { type: "array", items: await anyOf(isStream ? elements.slice(0, 1) : elements) };
      }
    }
    return describeObject(type, trail);
  }

  async function describe(type: Type, trail: Type[]): Promise<Schema> {
    if (trail.includes(type)) return {};
    const schema = known.get(type.id) ?? (await describeAfresh(type, [...trail, type]));
    known.set(type.id, schema);
    return schema;
  }
  return describe;
}

/** `RouterOutputs` as JSON Schema. A subscription's events are given as an array. */
export async function readOutputTypes(): Promise<Schema> {
  await using compiler = new API({ cwd: ROOT });
  const snapshot = await compiler.createSnapshot({ openProjects: [join(ROOT, "tsconfig.json")] });
  const checker = snapshot.getProjects()[0]?.checker;
  const file = await checker?.getSymbolOfSourceFile(ROUTER_TYPES);
  const exported = file && (await checker?.getExportsOfModule(file));
  const outputs = exported?.find(({ name }) => name === "RouterOutputs");
  if (!checker || !outputs) throw new Error(`${ROUTER_TYPES} does not export RouterOutputs`);
  return await createDescriber(checker)(await checker.getDeclaredTypeOfSymbol(outputs), []);
}
