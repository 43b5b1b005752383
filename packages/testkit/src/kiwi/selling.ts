import type { FakeKiwiMode } from "../fake-kiwi";
import { kiwiItinerary, kiwiPayload, toolReply } from "./wire";

/** One nonstop flight from Sydney to Melbourne, at a price for the party that may depend on the day. */
export function selling(fare: number | ((day: string) => number)): FakeKiwiMode {
  return {
    reply(search): Response {
      const day = search.departureDate;
      const flight = { flightNumber: "QF401", from: "SYD", to: "MEL" };
      const outbound = [{ ...flight, departs: `${day}T08:00`, arrives: `${day}T09:35` }];
      const price = typeof fare === "number" ? fare : fare(day);
      return toolReply(kiwiPayload(search, [kiwiItinerary({ price, outbound })]));
    },
  };
}
