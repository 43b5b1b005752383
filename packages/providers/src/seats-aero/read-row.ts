import { CURRENCIES, type Money } from "@flights/core/money/money";
import type { SeatOffer, SeenReward } from "@flights/core/seats/seen-reward";
import { CABINS, type Cabin } from "@flights/core/trip/cabin";
import { z } from "zod";

const CABIN_PREFIXES: Record<Cabin, string> = {
  economy: "Y",
  premium_economy: "W",
  business: "J",
  first: "F",
};

/** Taxes come in "minor units". Whether that means yen or hundredths of one is not known. */
const READABLE_CURRENCIES = CURRENCIES.filter((currency) => currency !== "JPY");

/** Past these, the row cannot mean what it says. */
const MAX_POINTS = 10_000_000;
const MAX_SEATS = 999;

// The lowest price comes as a string, and the nonstop price as a number.
const countSchema = z
  .union([
    z.int().min(0).max(999_999_999),
    z
      .string()
      .regex(/^\d{1,9}$/)
      .transform(Number),
  ])
  .nullish();

const offerSchema = z.object({
  MileageCost: countSchema.refine((points) => !points || points <= MAX_POINTS),
  TotalTaxes: countSchema,
  RemainingSeats: countSchema.refine((seats) => !seats || seats <= MAX_SEATS),
  Airlines: z.string().nullish(),
});

const rowSchema = z.looseObject({
  ID: z.string().min(1),
  Route: z.object({ OriginAirport: z.string(), DestinationAirport: z.string() }),
  Date: z.iso.date(),
  Source: z.string(),
  TaxesCurrency: z.string().nullish(),
  UpdatedAt: z.iso.datetime({ offset: true }),
  YAvailable: z.boolean().nullable(),
});

type WireRow = z.output<typeof rowSchema>;

/** One programme's seats on one route and day. */
export interface Row extends Pick<SeenReward, "from" | "to" | "date" | "asOf"> {
  id: string;
  /** seats.aero's name for the programme. */
  source: string;
  cabins: Pick<SeenReward, "cabin" | "lowest" | "nonstop">[];
}

/** No flight is free of taxes: 0 is how a programme that publishes none appears. */
function readTaxes(minor: number | null | undefined, row: WireRow): Money | null {
  const currency = READABLE_CURRENCIES.find((code) => code === (row.TaxesCurrency || "USD"));
  return minor && currency ? { minor, currency } : null;
}

/** The `…Raw` twins are left alone: they include dear dynamic prices, which are not reward seats. */
function readOffer(row: WireRow, prefix: string): SeatOffer | null {
  const fields = offerSchema.keyof().options.map((name) => [name, row[prefix + name]]);
  const offer = offerSchema.parse(Object.fromEntries(fields));
  if (!offer.MileageCost) return null;
  return {
    points: offer.MileageCost,
    taxes: readTaxes(offer.TotalTaxes, row),
    // 0 means that the programme gives no count.
    seatsLeft: offer.RemainingSeats || null,
    airlines: [...new Set(offer.Airlines?.match(/\b[A-Z0-9]{2}\b/g))],
  };
}

function readCabins(row: WireRow): Row["cabins"] {
  return CABINS.flatMap((cabin) => {
    const prefix = CABIN_PREFIXES[cabin];
    const lowest = row[`${prefix}Available`] === true && readOffer(row, prefix);
    if (!lowest) return [];
    const nonstop = row[`${prefix}Direct`] === true ? readOffer(row, `${prefix}Direct`) : null;
    return { cabin, lowest, nonstop };
  });
}

export function readRow(data: unknown): Row | { problem: string } {
  try {
    const row = rowSchema.parse(data);
    return {
      id: row.ID,
      source: row.Source,
      from: row.Route.OriginAirport,
      to: row.Route.DestinationAirport,
      date: row.Date,
      asOf: new Date(row.UpdatedAt).toISOString(),
      cabins: readCabins(row),
    };
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return { problem: `Unreadable ${error.issues[0]?.path.join(".") || "row"}` };
  }
}
