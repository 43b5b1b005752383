import type { Evidence } from "@flights/core/evidence";
import { formatPoints } from "@flights/core/format/numbers";
import { listOf } from "@flights/core/format/words";
import { isInForce } from "@flights/core/rewards/engine/period";
import {
  ANY_DISTANCE,
  type DistanceTable,
  type Price,
  type RewardTable,
  type TableUse,
  UNNAMED_PARTNER,
  type ZoneTable,
} from "@flights/core/rewards/engine/rules";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { PlainDate } from "@flights/core/time/plain-date";
import { CABIN_NAMES, type Cabin } from "@flights/core/trip/cabin";
import { airlineName } from "./airlines";
import { type GuideFlight, type PricedFlight, quoteIn } from "./priced-flights";

interface TableRow {
  label: string;
  /** One for each of the table's cabins. */
  prices: Price[];
  /** A well-known flight that this row prices. */
  example?: GuideFlight;
}

export interface GuideTable extends Evidence {
  name: string;
  /** A zone table is split by the zone that trips start in. Null where the rows are miles flown. */
  origin: string | null;
  /** The first booking day, or null where that is not published and `asOf` is when it was seen. */
  from: PlainDate | null;
  until: PlainDate | null;
  /** The names of the airlines known to be priced by it. */
  airlines: string[];
  cabins: Cabin[];
  /** Conditions on some airlines or cabins, as sentences for the traveller. */
  notes: string[];
  rows: TableRow[];
}

/** A programme's tables, as the engine prices from them. One that could not be checked is left out. */
export function listTables(
  programme: ProgrammeId,
  flights: PricedFlight[],
  { rules, day: today }: Tariff,
): { current: GuideTable[]; earlier: GuideTable[] } {
  const uses = [...rules[programme].uses, ...(rules[programme].neverQuoted ?? [])];
  // An airline's tables sit side by side.
  const ordered = [...Map.groupBy(uses, (use) => use.airlines[0]).values()].flat();
  const tables = [...Map.groupBy(ordered, (use) => use.table)].filter(
    ([table]) => !table.unverified,
  );
  const examples = exampleFlights(programme, flights);
  return {
    current: tables
      .filter(([table]) => isInForce(table, today))
      .flatMap(([table, its]) => describeTable(table, its, today, examples)),
    earlier: tables.flatMap(([table, its]) =>
      table.until && table.until < today ? describeTable(table, its, table.until, new Map()) : [],
    ),
  };
}

/** The flight to the best-known place in each row, by the table's name and the row's. */
function exampleFlights(programme: ProgrammeId, flights: PricedFlight[]): Map<string, GuideFlight> {
  const examples = new Map<string, GuideFlight>();
  for (const priced of flights.toSorted((a, b) => b.prominence - a.prominence)) {
    const part = quoteIn(priced, programme)?.parts[0];
    const key = part && `${part.table} ${part.band}`;
    if (key && !examples.has(key)) examples.set(key, priced.flight);
  }
  return examples;
}

function describeTable(
  table: RewardTable,
  uses: TableUse[],
  day: PlainDate,
  examples: Map<string, GuideFlight>,
): GuideTable[] {
  const { name, source, from, until, seenOn } = table;
  const known = uses.filter((use) => isInForce(use, day) && !use.assumed);
  const rows = table.kind === "distance" ? distanceRows(table) : zoneRows(table);
  return [...Map.groupBy(rows, (row) => row.origin)].map(([origin, its]) => ({
    name,
    origin,
    basis: "chart",
    source,
    asOf: seenOn ?? from,
    from: seenOn ? null : from,
    until: until ?? null,
    airlines: airlinesOf(known),
    cabins: [...table.cabins],
    notes: [
      ...table.cabins.flatMap((cabin) => cabinLimit(cabin, known)),
      ...known.flatMap((use) => use.note?.text ?? []),
    ],
    rows: its.map(({ label, band, prices }) => ({
      label,
      prices,
      example: examples.get(`${name} ${band}`),
    })),
  }));
}

function airlinesOf(uses: TableUse[]): string[] {
  const codes = new Set(uses.flatMap((use) => use.airlines));
  codes.delete(UNNAMED_PARTNER);
  return [...codes].map(airlineName).sort((a, b) => a.localeCompare(b));
}

function cabinLimit(cabin: Cabin, uses: TableUse[]): string[] {
  const selling = uses.filter((use) => use.cabins?.includes(cabin) ?? true);
  if (selling.length === uses.length) return [];
  if (selling.length === 0) return [`${CABIN_NAMES[cabin]} cannot be booked on these airlines.`];
  return [`${CABIN_NAMES[cabin]} is only on ${listOf(airlinesOf(selling))}.`];
}

interface BandedRow extends TableRow {
  origin: string | null;
  /** The row as a quote names it. */
  band: string;
}

function distanceRows({ rows }: DistanceTable): BandedRow[] {
  return rows.map(([upToMiles, ...prices], index) => {
    const first = formatPoints((rows[index - 1]?.[0] ?? 0) + 1);
    if (upToMiles === ANY_DISTANCE) {
      return { origin: null, label: `${first} or more`, band: `${first} miles or more`, prices };
    }
    const label = `${first}–${formatPoints(upToMiles)}`;
    return { origin: null, label, band: `${label} miles`, prices };
  });
}

function zoneRows({ rows, zones }: ZoneTable): BandedRow[] {
  const nameOf = (zone: string): string => zones[zone]?.name ?? zone;
  return rows.map(([from, to, ...prices]) => {
    const [origin, label] = [nameOf(from), nameOf(to)];
    const band = from === to ? `Within ${origin}` : `${origin} to ${label}`;
    return { origin, label, band, prices };
  });
}
