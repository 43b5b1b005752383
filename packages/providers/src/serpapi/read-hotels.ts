import { aud } from "@flights/core/money/money";
import type { HotelRate } from "@flights/core/stays/hotel-rates";
import { z } from "zod";
import { nameSchema, priceSchema } from "../fare-fields";
import type { HotelAnswer } from "../hotel-provider";
import { ProviderError } from "../provider-error";
import { answeredAt, createdAtSchema } from "./answered-at";

const MAX_HOTELS = 40;
const MAX_AMENITIES = 5;
const MAX_REVIEWS = 10_000_000;

const rateSchema = z.object({
  extracted_lowest: priceSchema.optional(),
  extracted_before_taxes_fees: priceSchema.optional(),
});

// A detail that cannot be read is dropped, so that it never costs the rate beside it.
const propertySchema = z.object({
  name: z.string().trim().min(1).max(300),
  rate_per_night: rateSchema.optional(),
  total_rate: rateSchema.optional(),
  link: z.httpUrl().max(2000).optional().catch(undefined),
  extracted_hotel_class: z.int().min(1).max(5).optional().catch(undefined),
  overall_rating: z.number().min(1).max(5).optional().catch(undefined),
  reviews: z.int().positive().max(MAX_REVIEWS).optional().catch(undefined),
  amenities: z.array(nameSchema).catch([]),
});

const replySchema = z.looseObject({
  search_metadata: z.object({ created_at: createdAtSchema }).optional(),
  search_parameters: z.object({ currency: z.literal("AUD") }),
  properties: z.array(z.unknown()).optional(),
});

type Rate = z.output<typeof rateSchema>;

function taxesIn({ extracted_lowest, extracted_before_taxes_fees }: Rate): HotelRate["taxes"] {
  if (extracted_lowest === undefined) return "excluded";
  return extracted_lowest > (extracted_before_taxes_fees ?? extracted_lowest)
    ? "included"
    : "unknown";
}

/** Nothing for a property without both rates, as when it is full. */
function toRate(property: z.output<typeof propertySchema>): HotelRate[] {
  const { rate_per_night: night = {}, total_rate: whole = {}, overall_rating, reviews } = property;
  const taxes = taxesIn(whole);
  const field = taxes === "excluded" ? "extracted_before_taxes_fees" : "extracted_lowest";
  const [nightly, total] = [night[field], whole[field]];
  if (nightly === undefined || total === undefined) return [];
  const amenities = new Set(property.amenities.filter((name) => name !== undefined));
  return [
    {
      name: property.name,
      nightly: aud(nightly),
      total: aud(total),
      taxes,
      stars: property.extracted_hotel_class,
      rating: overall_rating && reviews ? { score: overall_rating, reviews } : undefined,
      amenities: [...amenities].slice(0, MAX_AMENITIES),
      website: property.link,
    },
  ];
}

/** Advertisements and pictures are left out. */
export function readHotels(json: object, now: Date): HotelAnswer {
  const { data: reply, error } = replySchema.safeParse(json);
  if (!reply) throw ProviderError.misshapen("The reply is not a hotel search in AUD", error);
  // A search that names one hotel is answered with that property in place of a list.
  const rows = reply.properties ?? [reply];
  const properties = rows
    .slice(0, MAX_HOTELS)
    .flatMap((row) => propertySchema.safeParse(row).data ?? []);
  if (rows.length > 0 && properties.length === 0) {
    const { error: first } = propertySchema.safeParse(rows[0]);
    throw ProviderError.misshapen("No property in the reply could be read", first);
  }
  return {
    hotels: properties.flatMap(toRate).sort((a, b) => a.total.minor - b.total.minor),
    asOf: answeredAt(reply.search_metadata?.created_at, now),
  };
}
