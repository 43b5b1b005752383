import { dayOf } from "@flights/api/calendar";
import { countOf } from "@flights/core/format/words";
import { getPlace } from "@flights/core/places/find-place";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { tripSchema } from "@flights/core/trip/trip";
import type { FareProvider } from "@flights/providers/fare-provider";
import { createKiwiProvider, KIWI_URL } from "@flights/providers/kiwi/kiwi-provider";
import {
  createSeatsAeroProvider,
  SEATS_AERO_URL,
} from "@flights/providers/seats-aero/seats-aero-provider";
import { createSerpApiClient, SERPAPI_URL } from "@flights/providers/serpapi/client";
import { createGoogleFlightsProvider } from "@flights/providers/serpapi/flights-provider";
import { createGoogleHotelsProvider } from "@flights/providers/serpapi/hotels-provider";
import type { Settings } from "../settings";
import type { Check, Outcome } from "./check";
import { judgeRows, ONE_ATTEMPT, type Service, serviceCheck, uncounted } from "./service-check";

// The country's busiest route, which has flights on any day. One way costs one call.
const [FROM, TO] = ["SYD", "MEL"];
const DAYS_AHEAD = 30;

const travelDay = (): PlainDate => addDays(dayOf(new Date()), DAYS_AHEAD);

async function searchFares(provider: FareProvider): Promise<Outcome> {
  const trip = tripSchema.parse({ from: FROM, to: TO, departDate: travelDay() });
  const search = { trip, from: getPlace(FROM), to: getPlace(TO) };
  const { fares, skipped } = await provider.search(search, uncounted);
  return judgeRows(`${countOf(fares.length, "fare")} for ${FROM}-${TO}`, fares.length, skipped);
}

async function searchHotels(url: string, key: string): Promise<Outcome> {
  const provider = createGoogleHotelsProvider(
    createSerpApiClient({ url, key, timing: ONE_ATTEMPT }),
  );
  const dates = { checkIn: travelDay(), checkOut: addDays(travelDay(), 1) };
  const room = { place: "Melbourne", ...dates, adults: 2, childAges: [] };
  const { hotels } = await provider.search(room, uncounted);
  return judgeRows(`${countOf(hotels.length, "hotel")} in ${room.place}`, hotels.length);
}

async function searchSeats(url: string, key: string): Promise<Outcome> {
  const provider = createSeatsAeroProvider({ url, key, timing: ONE_ATTEMPT });
  const week = { firstDate: travelDay(), lastDate: addDays(travelDay(), 6) };
  const search = { origins: [FROM], destinations: [TO], ...week };
  const { seats, skipped } = await provider.search(search, uncounted);
  const count = seats.rewards.length;
  return judgeRows(`${countOf(count, "reward")} for ${FROM}-${TO}`, count, skipped);
}

const SERPAPI = {
  address: "SERPAPI_URL",
  publicAddress: SERPAPI_URL,
  key: "SERPAPI_KEY",
  budget: "SERPAPI_DAILY_BUDGET",
} as const;

const PROVIDERS: Service[] = [
  {
    name: "Kiwi.com",
    address: "KIWI_URL",
    publicAddress: KIWI_URL,
    budget: "KIWI_DAILY_BUDGET",
    call: (url) => searchFares(createKiwiProvider({ url, timing: ONE_ATTEMPT })),
  },
  {
    name: "SerpApi flights",
    ...SERPAPI,
    call: (url, key) =>
      searchFares(
        createGoogleFlightsProvider(createSerpApiClient({ url, key, timing: ONE_ATTEMPT })),
      ),
  },
  { name: "SerpApi hotels", ...SERPAPI, call: searchHotels },
  {
    name: "seats.aero",
    address: "SEATS_AERO_URL",
    publicAddress: SEATS_AERO_URL,
    key: "SEATS_AERO_KEY",
    budget: "SEATS_AERO_DAILY_BUDGET",
    call: searchSeats,
  },
];

/** Says so when an answer came out of a plan. */
function withCost(provider: Service): Service {
  if (!provider.key) return provider;
  return {
    ...provider,
    async call(url, key): Promise<Outcome> {
      const outcome = await provider.call(url, key);
      return { ...outcome, summary: `${outcome.summary} This spent 1 call.` };
    },
  };
}

/** The services that answer travellers' searches. */
export function providerChecks(settings: Settings): Check[] {
  return PROVIDERS.map((provider) => serviceCheck(settings, withCost(provider)));
}
