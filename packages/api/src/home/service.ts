import type { Tariffs } from "../tables/tariffs";
import { buildOverview } from "./build-overview";
import type { HomeOverview } from "./overview";

export interface HomeService {
  overview(): HomeOverview;
}

export function createHomeService({ tariffs }: { tariffs: Tariffs }): HomeService {
  let held: { key: string; overview: HomeOverview } | undefined;
  return {
    overview(): HomeOverview {
      const tariff = tariffs.today();
      if (held?.key !== tariff.key) held = { key: tariff.key, overview: buildOverview(tariff) };
      return held.overview;
    },
  };
}
