import type { PlainDate } from "../../time/plain-date";
import type { Cabin } from "../../trip/cabin";
import type { ProgrammeId } from "../programmes";
import type { Period } from "./period";
import type { Scope } from "./scope";

/** Points for one adult, one way: a figure, a range where it varies, or null where there is none. */
export type Price = number | readonly [low: number, high: number] | null;

interface TableHeading extends Period {
  /** The same in each edition of a table. Operators' files name it, so it never changes. */
  id: string;
  name: string;
  /** Where the figures were read. */
  source: string;
  /** The first booking day that the table prices. */
  from: PlainDate;
  /** Set when the table's start is not published; `from` is then the start of that year. */
  seenOn?: PlainDate;
  /** When its source last checked it against the programme's own page. */
  confirmedOn?: PlainDate;
  /** The figures could not be checked against a source. */
  unverified?: boolean;
  /** The operator added it from a file. */
  added?: boolean;
  /** The columns of prices. */
  cabins: readonly Cabin[];
}

/** Further than any flight: the last row of a table that has no upper limit. */
export const ANY_DISTANCE = 99_999;

export interface DistanceTable extends TableHeading {
  kind: "distance";
  /** Shortest first. */
  rows: readonly (readonly [upToMiles: number, ...prices: Price[]])[];
}

interface Zone {
  name: string;
  countries?: readonly string[];
  /** These belong here even if another zone has their country. */
  airports?: readonly string[];
}

export interface ZoneTable extends TableHeading {
  kind: "zone";
  zones: Readonly<Record<string, Zone>>;
  /** Airports in no zone, even if a zone has their country. */
  unzoned?: readonly string[];
  /** Every connection must be in the zone of one end or the other. */
  noThirdZone?: boolean;
  /** A row prices both directions. */
  rows: readonly (readonly [zone: string, otherZone: string, ...prices: Price[]])[];
}

export type RewardTable = DistanceTable | ZoneTable;

/** Says that a table prices some airlines' flights. Its period narrows the table's own. */
export interface TableUse extends Period {
  airlines: readonly string[];
  table: RewardTable;
  /** Narrows the table's cabins. */
  cabins?: readonly Cabin[];
  scope?: Scope;
  /** Where the whole journey must start and end, for programmes that choose a table by that. */
  journeyScope?: Scope;
  /**
   * Which connecting flights are priced with this one as a single trip: those on the same table
   * (the default), those on the same airline, or none. "if_cheaper" is the first, unless pricing
   * every flight alone costs less.
   */
  joins?: "table" | "airline" | "never" | "if_cheaper";
  /** Lets the flight join trips on this other table, which then prices the whole trip. */
  sharedTable?: RewardTable;
  /** That these airlines use this table is not confirmed, so the quote is an estimate. */
  assumed?: boolean;
  /** A sentence for the traveller, shown in one cabin or in all. */
  note?: { text: string; cabin?: Cabin };
}

/** All that the engine knows about a programme. */
export interface ProgrammeRules {
  programme: ProgrammeId;
  /** The first that fits a flight and its booking day prices it. */
  uses: readonly TableUse[];
  /** Dearer prices that a search leaves out, but a reader may want when the cheaper seats are gone. */
  neverQuoted?: readonly TableUse[];
  /** A trip in several cabins costs its highest cabin throughout, its parts, or the lower of those. */
  mixedCabins: "highest" | "parts" | "lower";
  maxTripMiles?: number;
  /** Each of these partners shares a reward with the programme's `own` airlines and no others. */
  lonePartners?: { airlines: readonly string[]; own: readonly string[] };
  /** Stand-ins for an unknown airline, within Australia and elsewhere: one for each likely table. */
  typicalAirlines?: { home: readonly string[]; abroad: readonly string[] };
}

/** Takes the place of an airline code where all we know is that some partner flies. */
export const UNNAMED_PARTNER = "*";
