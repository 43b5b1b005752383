import type { Fare, FareSearch, PastPrice } from "@flights/core/flights/fare";
import { findMismatch } from "@flights/core/flights/mismatch";
import { aud } from "@flights/core/money/money";
import { findAirport } from "@flights/core/places/airports";
import { localTimeAt } from "@flights/core/time/local-time";
import { dateOf } from "@flights/core/time/plain-date";
import { seatedCount } from "@flights/core/trip/party";
import { z } from "zod";
import { priceSchema } from "../fare-fields";
import { ProviderError } from "../provider-error";
import { answeredAt, createdAtSchema } from "./answered-at";
import { readOption } from "./flight-option";

export const GOOGLE_FLIGHTS = "Google Flights";

/** These bound the work. Replies have been seen with tens of rows and about 61 days. */
const MAX_ROWS = 200;
const MAX_HISTORY_DAYS = 120;

const linkSchema = z
  .url({ normalize: true })
  .max(2000)
  .startsWith("https://www.google.com/travel/flights")
  .refine((link) => !link.includes("api_key"));

const countSchema = z.union([z.int(), z.string().transform(Number)]).optional();

const replySchema = z.object({
  search_metadata: z.object({
    status: z.literal("Success"),
    created_at: createdAtSchema,
    google_flights_url: linkSchema.nullable().catch(null),
  }),
  search_parameters: z.object({
    currency: z.string().length(3),
    adults: countSchema,
    children: countSchema,
  }),
  best_flights: z.array(z.unknown()).optional(),
  other_flights: z.array(z.unknown()).optional(),
  price_insights: z.object({ price_history: z.array(z.unknown()) }).catch({ price_history: [] }),
});

const pastPriceSchema = z.tuple([z.int().positive(), priceSchema]);

type Reply = z.output<typeof replySchema>;

export interface Offer {
  /** Holds one direction, though its price is for the whole trip. */
  fare: Fare;
  departureToken: string | undefined;
}

export interface FlightsPage {
  /** In Google's order, its own picks first. */
  offers: Offer[];
  skipped: string[];
  history: PastPrice[];
}

function parseReply(json: unknown, { trip }: FareSearch): Reply {
  const reply = replySchema.safeParse(json);
  if (!reply.success) throw ProviderError.misshapen("The format has changed", reply.error);
  const { currency, adults = trip.adults, children = trip.children } = reply.data.search_parameters;
  if (currency !== "AUD") throw new ProviderError("bad_reply", `The prices are in ${currency}`);
  if (adults !== trip.adults || children !== trip.children) {
    throw new ProviderError("bad_reply", "The prices are for another party");
  }
  if (!reply.data.best_flights && !reply.data.other_flights) {
    throw new ProviderError("bad_reply", "The reply has no flights, and does not say so");
  }
  return reply.data;
}

/** Each day is stamped with its midnight at the origin. */
function readHistory(reply: Reply, { from }: FareSearch, now: Date): PastPrice[] {
  const zone = findAirport(from.airports[0] ?? from.code)?.timeZone ?? "UTC";
  return reply.price_insights.price_history
    .slice(-MAX_HISTORY_DAYS)
    .map((point) => pastPriceSchema.safeParse(point).data)
    .filter((point) => point !== undefined)
    .filter(([seconds]) => seconds * 1000 <= now.getTime())
    .sort(([a], [b]) => a - b)
    .map(([seconds, price]) => ({
      day: dateOf(localTimeAt(seconds * 1000, zone)),
      total: aud(price),
      source: GOOGLE_FLIGHTS,
      basis: "seen",
    }));
}

/** Keeps the rows that fly `direction`, a one-way search. Throws nothing but `ProviderError`. */
export function readFlights(json: unknown, direction: FareSearch, now: Date): FlightsPage {
  const reply = parseReply(json, direction);
  const { created_at: createdAt, google_flights_url: bookingUrl } = reply.search_metadata;
  const asOf = answeredAt(createdAt, now);

  function readOffer(row: unknown): Offer | string {
    const option = readOption(row, seatedCount(direction.trip));
    if (typeof option === "string") return option;
    const { departureToken, ...priced } = option;
    const fare: Fare = { basis: "live", source: GOOGLE_FLIGHTS, asOf, bookingUrl, ...priced };
    return findMismatch(fare, direction) ?? { fare, departureToken };
  }

  const offers: Offer[] = [];
  const skipped: string[] = [];
  const rows = [...(reply.best_flights ?? []), ...(reply.other_flights ?? [])];
  for (const [index, row] of rows.slice(0, MAX_ROWS).entries()) {
    const offer = readOffer(row);
    if (typeof offer === "string") skipped.push(`row ${index + 1} ${offer}`);
    else offers.push(offer);
  }
  if (offers.length === 0 && skipped.length > 0) {
    throw new ProviderError("bad_reply", `No row is usable: ${skipped[0]}`);
  }
  return { offers, skipped, history: readHistory(reply, direction, now) };
}
