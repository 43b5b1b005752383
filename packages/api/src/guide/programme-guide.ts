import type { ProgrammeId } from "@flights/core/rewards/programmes";
import type { Tariff } from "@flights/core/rewards/tariff";
import { listPartners } from "./airlines";
import type { PricedFlight } from "./priced-flights";
import { earnOnQantasRoutes, type RouteEarning } from "./route-earning";
import { findSweetSpots, type SweetSpots } from "./sweet-spots";
import { type GuideTable, listTables } from "./tables";

export interface ProgrammeGuide {
  tables: { current: GuideTable[]; earlier: GuideTable[] };
  partners: { priced: string[]; unpriced: string[] };
  sweetSpots: SweetSpots;
  /** Empty unless the programme earns by route. */
  earning: RouteEarning[];
}

export function buildProgrammeGuide(
  programme: ProgrammeId,
  flights: PricedFlight[],
  tariff: Tariff,
): ProgrammeGuide {
  return {
    tables: listTables(programme, flights, tariff),
    partners: listPartners(programme),
    sweetSpots: findSweetSpots(programme, flights, tariff),
    earning: programme === "QFF" ? earnOnQantasRoutes(flights) : [],
  };
}
