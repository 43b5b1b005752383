import { AIRLINES } from "@flights/core/airlines/airlines";
import type { Fare, FareSegment } from "@flights/core/flights/fare";
import { aud } from "@flights/core/money/money";
import { canBook } from "@flights/core/rewards/partners";
import { PROGRAMME_IDS } from "@flights/core/rewards/programmes";
import { CABINS } from "@flights/core/trip/cabin";
import { placeCodeSchema } from "@flights/core/trip/fields";
import { z } from "zod";
import {
  cabinSchema,
  localTimeSchema,
  MAX_FLIGHT_MINS,
  MAX_SEGMENTS,
  nameSchema,
  priceSchema,
} from "../fare-fields";

const airportSchema = z.object({
  id: placeCodeSchema,
  name: nameSchema,
  time: z
    .string()
    .transform((time) => time.replace(" ", "T"))
    .pipe(localTimeSchema),
});

const flightSchema = z.object({
  departure_airport: airportSchema,
  arrival_airport: airportSchema,
  duration: z.int().positive().max(MAX_FLIGHT_MINS).nullable().catch(null),
  airline: nameSchema,
  flight_number: z.string().regex(/^[A-Z0-9]{2} ?\d{1,4}[A-Z]?$/),
  travel_class: cabinSchema.pipe(z.enum(CABINS)),
  plane_and_crew_by: nameSchema,
});

const optionSchema = z.object({
  flights: z.tuple([flightSchema], flightSchema).refine(({ length }) => length <= MAX_SEGMENTS),
  price: priceSchema,
  extensions: z.array(z.string().max(200)).catch([]),
  departure_token: z.string().min(1).max(4000).optional().catch(undefined),
});

type GoogleFlight = z.output<typeof flightSchema>;

/** One row of a reply: one direction's flights, with the price of the whole trip. */
export interface FlightOption
  extends Pick<Fare, "total" | "bags" | "legs" | "airlineNames" | "airportNames"> {
  /** Asks for the flights home that go with this outbound. */
  departureToken: string | undefined;
}

/**
 * A contractor that no programme books, or one that flies "for" or "as" another airline, is left
 * out: its flights are priced in points as the seller's.
 */
function operatorNamed(name: string | undefined): string | undefined {
  const code = AIRLINES.find((airline) => airline.name.toLowerCase() === name?.toLowerCase())?.code;
  return code && PROGRAMME_IDS.some((programme) => canBook(programme, code)) ? code : undefined;
}

function airlineOf(flight: GoogleFlight): string {
  return flight.flight_number.slice(0, 2);
}

function toSegment(flight: GoogleFlight): FareSegment {
  const operator = operatorNamed(flight.plane_and_crew_by);
  return {
    from: flight.departure_airport.id,
    to: flight.arrival_airport.id,
    airline: airlineOf(flight),
    ...(operator && { operator }),
    cabin: flight.travel_class,
    flightNumber: flight.flight_number.replace(" ", ""),
    departs: flight.departure_airport.time,
    arrives: flight.arrival_airport.time,
    statedMins: flight.duration,
  };
}

/** Bags are mentioned only in prose, and often not at all. */
function bagsIn(notes: string[], seats: number): Fare["bags"] {
  for (const note of notes) {
    if (/^checked baggage for a fee/i.test(note)) return { checked: 0, cabin: null };
    const each = note.match(/^(\d) checked bags?\b.*(?<!not) included$/i)?.[1];
    if (each) return { checked: Number(each) * seats, cabin: null };
  }
  return null;
}

function namesIn(flights: GoogleFlight[]): Pick<Fare, "airlineNames" | "airportNames"> {
  const airlineNames: Fare["airlineNames"] = {};
  const airportNames: Fare["airportNames"] = {};
  for (const flight of flights) {
    if (flight.airline) airlineNames[airlineOf(flight)] = flight.airline;
    for (const { id, name = id } of [flight.departure_airport, flight.arrival_airport]) {
      airportNames[id] = { city: name, name, country: "" };
    }
  }
  return { airlineNames, airportNames };
}

/** Reads one row of a reply in AUD, or says what is wrong with it. */
export function readOption(row: unknown, seats: number): FlightOption | string {
  const parsed = optionSchema.safeParse(row);
  if (!parsed.success) return `has a bad ${parsed.error.issues[0]?.path.join(".") || "shape"}`;

  const { flights, price, extensions, departure_token: departureToken } = parsed.data;
  const [first, ...rest] = flights;
  return {
    total: aud(price),
    bags: bagsIn(extensions, seats),
    legs: [[toSegment(first), ...rest.map(toSegment)]],
    ...namesIn(flights),
    departureToken,
  };
}
