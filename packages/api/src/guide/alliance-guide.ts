import type { Evidence } from "@flights/core/evidence";
import { PROGRAMME_IDS, type ProgrammeId } from "@flights/core/rewards/programmes";
import type { Quote } from "@flights/core/rewards/quote";
import { ONEWORLD, STAR_ALLIANCE } from "@flights/core/rewards/tables/alliances";
import type { Tariff } from "@flights/core/rewards/tariff";
import { earliestFirst } from "@flights/core/time/plain-date";
import { type AirlineCoverage, airlineName, coverAirlines } from "./airlines";
import { type GuideFlight, inAmexPoints, type PricedFlight } from "./priced-flights";

export const ALLIANCE_IDS = ["oneworld", "star"] as const;
export type AllianceId = (typeof ALLIANCE_IDS)[number];

const MEMBERS: Record<AllianceId, string[]> = { oneworld: ONEWORLD, star: STAR_ALLIANCE };
const MOST_ROUTES_AN_AIRLINE = 5;

interface ComparedFlight {
  flight: GuideFlight;
  prices: Partial<
    Record<ProgrammeId, Pick<Quote, "points" | "pointsMax"> & { amexPoints?: number }>
  >;
}

export interface AllianceGuide {
  /** The members that fly from the big capitals. */
  airlines: AirlineCoverage[];
  /** The names of the rest. */
  otherMembers: string[];
  /** The same flights in every programme, shortest first, in each cabin sold. */
  compared: ComparedFlight[];
  /** Each programme in `compared`, with the oldest of the tables behind its prices. */
  programmes: (Evidence & { programme: ProgrammeId })[];
}

export function buildAllianceGuide(
  alliance: AllianceId,
  all: PricedFlight[],
  tariff: Tariff,
): AllianceGuide {
  const members = MEMBERS[alliance];
  const flights = all.filter(({ flight }) => members.includes(flight.airline));
  const byAirline = Map.groupBy(flights, ({ flight }) => flight.airline);
  const typical = [...byAirline.values()]
    .flatMap(typicalFlights)
    .filter(({ quotes }) => quotes.length > 0)
    .sort((a, b) => a.flight.miles - b.flight.miles);
  const oldestFirst = typical
    .flatMap(({ quotes }) => quotes)
    .sort((a, b) => earliestFirst(a.asOf, b.asOf));
  return {
    airlines: coverAirlines(flights),
    otherMembers: members
      .filter((airline) => !byAirline.has(airline))
      .map(airlineName)
      .sort((a, b) => a.localeCompare(b)),
    programmes: PROGRAMME_IDS.flatMap((programme) => {
      const oldest = oldestFirst.find((quote) => quote.programme === programme);
      return oldest
        ? { programme, basis: oldest.basis, source: oldest.source, asOf: oldest.asOf }
        : [];
    }),
    compared: typical.map(({ flight, quotes }) => ({
      flight,
      prices: Object.fromEntries(
        quotes.map((quote) => [
          quote.programme,
          {
            points: quote.points,
            pointsMax: quote.pointsMax,
            amexPoints: inAmexPoints(quote, tariff),
          },
        ]),
      ),
    })),
  };
}

/** From an airline's busiest Australian city to the best-known place in each of a few countries. */
function typicalFlights(its: PricedFlight[]): PricedFlight[] {
  const fromHome = its
    .filter(({ flight }) => flight.from === its[0]?.flight.from)
    .sort((a, b) => b.prominence - a.prominence);
  const places = [...Map.groupBy(fromHome, ({ country }) => country).values()]
    .slice(0, MOST_ROUTES_AN_AIRLINE)
    .map(([best]) => best?.flight.to);
  return fromHome.filter(({ flight }) => places.includes(flight.to));
}
