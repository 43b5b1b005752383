import { bookJourney } from "../rewards/engine/book-journey";
import type { Journey } from "../rewards/engine/journeys";
import { priceTrips, totalPoints } from "../rewards/engine/price-trips";
import type { Sector } from "../rewards/engine/sector";
import { PROGRAMME_IDS, PROGRAMMES, type ProgrammeId } from "../rewards/programmes";
import type { Tariff } from "../rewards/tariff";
import type { Cabin } from "../trip/cabin";
import type { Routing } from "./routing";
import type { Service } from "./service";

const HOME_PROGRAMMES = PROGRAMME_IDS.filter((id) => PROGRAMMES[id].role === "home");

export interface ProgrammePrices {
  programme: ProgrammeId;
  /** For one seat, on each routing that the programme can book. */
  points: Map<Routing, number>;
}

/** Points without the taxes and wording of a full quote, so quick enough for every routing. */
export function priceRoutings(
  routings: Routing[],
  cabin: Cabin,
  tariff: Tariff,
): ProgrammePrices[] {
  const journeys = routings.map((routing) => ({ routing, journey: toJourney(routing, cabin) }));
  return HOME_PROGRAMMES.map((programme) => {
    const rules = tariff.rules[programme];
    const points = new Map<Routing, number>();
    for (const { routing, journey } of journeys) {
      const booked = bookJourney(rules, journey, tariff.day);
      const parts = booked && priceTrips(booked, rules);
      if (parts) points.set(routing, totalPoints(parts));
    }
    return { programme, points };
  });
}

function toJourney({ services, main }: Routing, cabin: Cabin): Journey {
  const journey: Journey = [toSector(services[0] ?? main, cabin)];
  for (const service of services.slice(1)) journey.push(toSector(service, cabin));
  return journey;
}

function toSector({ from, to, miles, carrier, cabinFor }: Service, asked: Cabin): Sector {
  const cabin = cabinFor[asked];
  return { from, to, miles, airline: carrier.code, cabin, departs: undefined, arrives: undefined };
}
