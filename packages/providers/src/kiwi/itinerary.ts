import type { Evidence } from "@flights/core/evidence";
import type { Fare, FareLeg, FareSegment } from "@flights/core/flights/fare";
import { aud } from "@flights/core/money/money";
import { airlineCodeSchema, placeCodeSchema } from "@flights/core/trip/fields";
import { z } from "zod";
import {
  cabinSchema,
  localTimeSchema,
  MAX_FLIGHT_MINS,
  MAX_SEGMENTS,
  nameSchema,
  priceSchema,
} from "../fare-fields";

const bookingUrlSchema = z
  .url({ protocol: /^https$/, hostname: /^([a-z0-9-]+\.)*kiwi\.com$/, normalize: true })
  .max(2000)
  .regex(/^https:\/\/[^/@:]+\//);

const bagsSchema = z.int().min(0).max(99);

const segmentSchema = z.object({
  from: placeCodeSchema,
  to: placeCodeSchema,
  departureTime: localTimeSchema,
  arrivalTime: localTimeSchema,
  durationSeconds: z
    .number()
    .positive()
    .max(MAX_FLIGHT_MINS * 60)
    .nullable()
    .catch(null),
  carrier: airlineCodeSchema,
  flightNumber: z.string().regex(/^[A-Z0-9]{2,3} ?\d{1,5}[A-Z]?$/),
  cabinClass: cabinSchema,
  carrierName: nameSchema,
  fromCity: nameSchema,
  fromName: nameSchema,
  fromCountry: nameSchema,
  toCity: nameSchema,
  toName: nameSchema,
  toCountry: nameSchema,
});

const legSchema = z.object({
  cabinClass: cabinSchema,
  segments: z.array(segmentSchema).min(1).max(MAX_SEGMENTS),
});

const itinerarySchema = z.object({
  price: priceSchema,
  bookingUrl: bookingUrlSchema.nullable().catch(null),
  baggage: z.object({ cabinBag: bagsSchema, checkedBag: bagsSchema }).nullable().catch(null),
  outbound: legSchema,
  inbound: legSchema.nullish(),
});

type KiwiSegment = z.output<typeof segmentSchema>;
type KiwiLeg = z.output<typeof legSchema>;

/** Undefined when a segment's cabin is not known: a fare in an unknown cabin compares with nothing. */
function toLeg(leg: KiwiLeg): FareLeg | undefined {
  const segments: FareSegment[] = [];
  for (const segment of leg.segments) {
    const cabin = segment.cabinClass ?? leg.cabinClass;
    if (!cabin) return undefined;
    segments.push({
      from: segment.from,
      to: segment.to,
      airline: segment.carrier,
      cabin,
      flightNumber: segment.flightNumber.replace(" ", ""),
      departs: segment.departureTime,
      arrives: segment.arrivalTime,
      statedMins: segment.durationSeconds && Math.round(segment.durationSeconds / 60),
    });
  }
  const [first, ...rest] = segments;
  return first && [first, ...rest];
}

function namesIn(segments: KiwiSegment[]): Pick<Fare, "airlineNames" | "airportNames"> {
  const airlineNames: Fare["airlineNames"] = {};
  const airportNames: Fare["airportNames"] = {};
  for (const segment of segments) {
    if (segment.carrierName) airlineNames[segment.carrier] = segment.carrierName;
    for (const end of ["from", "to"] as const) {
      const city = segment[`${end}City`] ?? segment[end];
      const name = segment[`${end}Name`] ?? city;
      airportNames[segment[end]] = { city, name, country: segment[`${end}Country`] ?? "" };
    }
  }
  return { airlineNames, airportNames };
}

/** Reads one row of a reply in AUD, or says what is wrong with it. */
export function readItinerary(row: unknown, evidence: Evidence): Fare | string {
  const parsed = itinerarySchema.safeParse(row);
  if (!parsed.success) return `has a bad ${parsed.error.issues[0]?.path.join(".") || "shape"}`;

  const { price, bookingUrl, baggage, outbound, inbound } = parsed.data;
  const kiwiLegs = inbound ? [outbound, inbound] : [outbound];
  const legs = kiwiLegs.map(toLeg);
  if (!legs.every((leg) => leg !== undefined)) return "has an unknown cabin";
  return {
    ...evidence,
    total: aud(price),
    bags: baggage && { checked: baggage.checkedBag, cabin: baggage.cabinBag },
    bookingUrl,
    legs,
    ...namesIn(kiwiLegs.flatMap((leg) => leg.segments)),
  };
}
