import { setImmediate } from "node:timers/promises";
import type { Exploration } from "@flights/core/explore/destination";
import { exploreFrom } from "@flights/core/explore/explore-from";
import type { Cabin } from "@flights/core/trip/cabin";
import { LRUCache } from "lru-cache";
import { requirePlace } from "../search/resolve-trip";
import type { Tariffs } from "../tables/tariffs";

/** Enough for every cabin from each Australian capital. */
const MAX_REMEMBERED = 40;

export interface ExploreService {
  from(request: { from: string; cabin: Cabin }): Promise<Exploration>;
}

export function createExploreService({ tariffs }: { tariffs: Tariffs }): ExploreService {
  // Promises, so that visitors who ask at the same moment share the work.
  const answers = new LRUCache<string, Promise<Exploration>>({ max: MAX_REMEMBERED });
  return {
    from({ from, cabin }): Promise<Exploration> {
      const place = requirePlace(from, "from");
      const tariff = tariffs.today();
      const key = `${place.code} ${cabin} ${tariff.key}`;
      const answer = answers.get(key) ?? runPolitely(exploreFrom(place, cabin, tariff));
      answers.set(key, answer);
      return answer;
    },
  };
}

/** Lets other requests in between the steps. */
async function runPolitely<Result>(steps: Generator<undefined, Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
