import type { FareFailure } from "@flights/core/search/flight";
import type { FoundRates, HotelRates } from "@flights/core/stays/hotel-rates";
import { fullestRoom, type Stay } from "@flights/core/stays/stay";
import { daysBetween, type PlainDate } from "@flights/core/time/plain-date";
import { MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Database } from "@flights/db/database";
import { reserveProviderCall } from "@flights/db/queries/provider-usage";
import type { HotelProvider, RoomSearch } from "@flights/providers/hotel-provider";
import { ProviderError } from "@flights/providers/provider-error";
import { LRUCache } from "lru-cache";
import type { Calendar } from "../calendar";
import { InputError } from "../errors";
import type { Logger } from "../logger";
import { providerFailure } from "../search/unavailable";
import { createVisitorLimit } from "../search/visitor-limit";

/** Hotel searches stop once this much of a day's budget is gone, so the rest is for flights. */
const BUDGET_SHARE = 0.5;
const MAX_SEARCHES_HELD = 200;
/** The last place on earth where a day ends: the server does not know the hotel's zone. */
const LAST_ZONE = "Pacific/Pago_Pago";

const HOTEL_SEARCH_LIMIT = {
  key: "hotel-search",
  counts: "hotel searches",
  allowances: [
    { period: "minute", seconds: 60, searches: 6 },
    { period: "day", seconds: 86_400, searches: 30 },
  ],
};

export interface HotelOptions {
  /** With none, `hotels.rates` answers "unavailable". */
  hotelProvider?: HotelProvider | null;
}

interface Dependencies extends HotelOptions {
  db: Database;
  sharedDb: Database | null;
  calendar: Calendar;
  now: () => Date;
  logger: Logger;
  fareCacheSeconds: number;
  rateLimit: boolean;
}

export interface HotelsService {
  /** The name of the source of live rates, if there is one. */
  source: { name: string | null };
  rates(stay: Stay, visitor: string): Promise<HotelRates>;
}

function unavailable(reason: FareFailure["reason"], message: string): HotelRates {
  return { status: "unavailable", failure: { reason, message } };
}

/** The answer to a search that the provider could not price, and so is not asked. */
function beyondProvider(
  { name, maxGuests }: HotelProvider,
  { checkIn, adults, childAges }: RoomSearch,
  today: PlainDate,
): HotelRates | undefined {
  if (daysBetween(today, checkIn) > MAX_LIVE_DAYS_AHEAD) {
    return unavailable("too_far_ahead", "We check live rates up to a year ahead.");
  }
  if (adults + childAges.length <= maxGuests) return undefined;
  return unavailable(
    "party_too_large",
    `${name} prices up to ${maxGuests} guests a room. Add a room.`,
  );
}

export function createHotelsService(dependencies: Dependencies): HotelsService {
  const { hotelProvider, db, calendar, now, logger, fareCacheSeconds } = dependencies;
  const visitorLimit = createVisitorLimit(HOTEL_SEARCH_LIMIT, dependencies);
  const held = new LRUCache<string, { rates: Promise<FoundRates>; until: number }>({
    max: MAX_SEARCHES_HELD,
  });

  async function ask(provider: HotelProvider, search: RoomSearch): Promise<FoundRates> {
    const budget = Math.floor(provider.dailyBudget * BUDGET_SHARE);
    const { hotels, asOf } = await provider.search(search, () =>
      reserveProviderCall(db, { provider: provider.id, day: calendar.today("UTC"), budget }),
    );
    return {
      status: hotels.length > 0 ? "live" : "empty",
      hotels,
      room: { adults: search.adults, childAges: search.childAges },
      basis: provider.basis,
      source: provider.name,
      asOf,
    };
  }

  function recall(key: string): Promise<FoundRates> | undefined {
    const entry = held.get(key);
    return entry && entry.until > now().getTime() ? entry.rates : undefined;
  }

  function hold(key: string, rates: Promise<FoundRates>): Promise<FoundRates> {
    held.set(key, { rates, until: now().getTime() + fareCacheSeconds * 1000 });
    rates.catch(() => held.delete(key));
    return rates;
  }

  return {
    source: { name: hotelProvider?.name ?? null },

    async rates(stay, visitor): Promise<HotelRates> {
      const { place, checkIn, checkOut } = stay;
      if (checkIn < calendar.today(LAST_ZONE))
        throw new InputError("checkIn", "That day has passed");
      if (!hotelProvider) return unavailable("disabled", "This site has no source of live rates.");
      const search = { place, checkIn, checkOut, ...fullestRoom(stay) };
      const refusal = beyondProvider(hotelProvider, search, calendar.today());
      if (refusal) return refusal;

      const key = JSON.stringify(search).toLowerCase();
      if (!recall(key)) await visitorLimit.spend(visitor);
      try {
        // Asked again, since the same search may have started during that wait.
        return await (recall(key) ?? hold(key, ask(hotelProvider, search)));
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        logger.warn({ reason: error.reason, detail: error.message }, "No hotel rates");
        return {
          status: "unavailable",
          failure: providerFailure(error.reason, hotelProvider.name),
        };
      }
    },
  };
}
