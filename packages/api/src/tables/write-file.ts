import type { Editions } from "@flights/core/rewards/editions/file-format";

/** The lists and objects that are spread over lines. Each row in them then has one line. */
const SPREAD = new Set(["tables", "transfers", "bands", "zones", "routes"]);

/** JSON that reads like a table. */
export function writeTableFile({ format, tables, transfers }: Editions): string {
  const file = tables.length > 0 ? { format, tables } : { format, transfers };
  return `${spread(file, "", false)}\n`;
}

function spread(value: object, indent: string, holdsEditions: boolean): string {
  const inner = `${indent}  `;
  const lines = members(value, (member, key) =>
    holdsEditions || SPREAD.has(key)
      ? spread(member as object, inner, indent === "")
      : inline(member),
  );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

function inline(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const line = members(value, inline).join(", ");
  return Array.isArray(value) ? `[${line}]` : `{ ${line} }`;
}

function members(value: object, write: (member: unknown, key: string) => string): string[] {
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => {
      const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
      return label + write(member, key);
    });
}
