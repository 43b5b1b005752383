import { getAirport } from "@flights/core/places/airports";
import { mainAirport } from "@flights/core/places/find-place";
import type { Editions } from "@flights/core/rewards/editions/file-format";
import type { Quote } from "@flights/core/rewards/quote";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import { instantOf } from "@flights/core/time/local-time";
import type { Segment } from "@flights/core/trip/segment";
import type { TransferRule } from "@flights/core/wallet/transfers";
import { InputError } from "../errors";
import { requirePlace } from "../search/resolve-trip";
import type { Tariffs } from "../tables/tariffs";
import type { QuoteRequest } from "./quote-request";

export interface AwardsService {
  quote(request: QuoteRequest): { quotes: Quote[] };
  /** The ratios in force today. */
  transfers(): { transfers: readonly TransferRule[] };
  /** What the operator has added, for a device to price with when it is offline. */
  editions(): Editions;
}

/** Tables price airports, so a city code stands for its main one. */
function resolveSegment(segment: Segment, index: number): Segment {
  const from = mainAirport(requirePlace(segment.from, `segments[${index}].from`)).code;
  const to = mainAirport(requirePlace(segment.to, `segments[${index}].to`)).code;
  if (from === to) {
    throw new InputError(`segments[${index}].to`, "A flight cannot land where it took off");
  }
  return { ...segment, from, to };
}

/** Connections and stopovers are told apart by these times, so they must run forwards. */
function checkTimes(segments: Segment[]): void {
  let previous = Number.NEGATIVE_INFINITY;
  for (const [index, segment] of segments.entries()) {
    for (const [field, airport] of [
      ["departs", segment.from],
      ["arrives", segment.to],
    ] as const) {
      const time = segment[field];
      if (!time) continue;
      const instant = instantOf(time, getAirport(airport).timeZone);
      if (instant < previous) {
        const problem = `${time} at ${airport} is earlier than the take-off or landing before it`;
        throw new InputError(`segments[${index}].${field}`, problem);
      }
      previous = instant;
    }
  }
}

export function createAwardsService({ tariffs }: { tariffs: Tariffs }): AwardsService {
  return {
    quote(request): { quotes: Quote[] } {
      const segments = request.segments.map(resolveSegment);
      checkTimes(segments);
      const tariff = request.bookedOn ? tariffs.on(request.bookedOn) : tariffs.today();
      return { quotes: quoteRewards(segments, tariff) };
    },
    transfers: () => ({ transfers: tariffs.today().transfers }),
    editions: tariffs.editions,
  };
}
