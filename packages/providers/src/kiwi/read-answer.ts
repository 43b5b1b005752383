import { inspect } from "node:util";
import type { Evidence } from "@flights/core/evidence";
import type { FareSearch } from "@flights/core/flights/fare";
import { findMismatch } from "@flights/core/flights/mismatch";
import { describeParty } from "@flights/core/trip/party";
import { z } from "zod";
import type { FareAnswer } from "../fare-provider";
import { parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import type { ToolResult } from "./call-tool";
import { readItinerary } from "./itinerary";

/** Kiwi sends 15, cheapest first. This bounds the work should that ever change. */
const MAX_ROWS = 200;

const failureSchema = z.object({
  error: z.unknown().refine((error) => error !== null && error !== undefined),
});

const payloadSchema = z.object({
  currency: z.string().length(3),
  passengers: z.object({
    adults: z.int(),
    children: z.int().default(0),
    infants: z.int().default(0),
  }),
  itineraries: z.array(z.unknown()),
});

type Payload = z.output<typeof payloadSchema>;

function readPayload(result: ToolResult): Payload {
  const text = result.content?.[0]?.text ?? "";
  if (result.isError) throw ProviderError.quoting("The search was refused", text);

  const content = result.structuredContent ?? parseJson(text);
  if (Array.isArray(content)) {
    throw new ProviderError("bad_reply", "The format has changed: the reply is a bare list");
  }
  const failure = failureSchema.safeParse(content).data;
  if (failure) throw ProviderError.quoting("The search failed", inspect(failure.error));

  const payload = payloadSchema.safeParse(content);
  if (payload.success) return payload.data;
  throw ProviderError.misshapen("The format has changed", payload.error);
}

/** Kiwi ignores arguments that it has renamed, and only its echo gives that away. */
function checkEcho({ currency, passengers }: Payload, { trip }: FareSearch): void {
  if (currency !== "AUD") throw new ProviderError("bad_reply", `The prices are in ${currency}`);
  const party = describeParty(passengers);
  if (party !== describeParty(trip)) {
    throw new ProviderError("bad_reply", `The prices are for ${party}`);
  }
}

/** Keeps the rows that parse and that answer the search. Throws nothing but `ProviderError`. */
export function readAnswer(result: ToolResult, search: FareSearch, evidence: Evidence): FareAnswer {
  const payload = readPayload(result);
  checkEcho(payload, search);

  const { fares, skipped }: FareAnswer = { fares: [], skipped: [] };
  for (const [index, row] of payload.itineraries.slice(0, MAX_ROWS).entries()) {
    const fare = readItinerary(row, evidence);
    const checked = typeof fare === "string" ? fare : (findMismatch(fare, search) ?? fare);
    if (typeof checked === "string") skipped.push(`row ${index + 1} ${checked}`);
    else fares.push(checked);
  }
  if (fares.length === 0 && skipped.length > 0) {
    throw new ProviderError("bad_reply", `No row is usable: ${skipped[0]}`);
  }
  return { fares, skipped };
}
