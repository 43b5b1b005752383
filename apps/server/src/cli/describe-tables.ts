import type { TableList } from "@flights/api/tables/schemas";
import { STANDINGS } from "@flights/core/rewards/editions/editions";
import type { Preview } from "@flights/core/rewards/editions/preview";

function inColumns(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join("  ")}`.trimEnd(),
  );
}

export function describeTables({ current, added }: TableList): string[] {
  return [
    "In force today:",
    ...inColumns(current.map(({ id, asOf, name }) => [id, asOf, name])),
    "",
    added.length > 0 ? "Added from files:" : "None has been added from a file.",
    ...inColumns(
      added.map((each) => [each.id, each.effectiveFrom, STANDINGS[each.standing], each.source]),
    ),
  ];
}

export function describePreview(preview: Preview): string[] {
  const { name, id, effectiveFrom, source, changes, cautions } = preview;
  return [
    `${name} (${id}), from ${effectiveFrom}`,
    `  Source: ${source}`,
    ...inColumns(changes.map(({ what, before, after }) => [what, before, `→  ${after}`])),
    ...(changes.length === 0 ? ["  No figure changes."] : []),
    ...cautions.map((caution) => `  Caution: ${caution}`),
    "",
  ];
}
