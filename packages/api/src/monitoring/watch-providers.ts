import type { ReserveCall } from "@flights/providers/fare-provider";
import { ProviderError } from "@flights/providers/provider-error";
import type { ServiceOptions } from "../assembly/options";
import type { Counters } from "./counters";
import { COUNTED } from "./names";

export type Providers = Pick<ServiceOptions, "fareProviders" | "seatProvider" | "hotelProvider">;

/** Our own limits, which say nothing of the provider. Budgets are shown apart. */
const NOT_ASKED = ["party_too_large", "budget_spent"];

interface Searchable<Query, Answer> {
  id: string;
  search(query: Query, reserveCall: ReserveCall): Promise<Answer>;
}

function timed<Query, Answer>(
  provider: Searchable<Query, Answer>,
  counters: Counters,
): Searchable<Query, Answer>["search"] {
  return async (query, reserveCall) => {
    const start = performance.now();
    const end = (outcome: string): void =>
      counters.measure(COUNTED.provider, `${provider.id} ${outcome}`, performance.now() - start);
    try {
      const answer = await provider.search(query, reserveCall);
      end("ok");
      return answer;
    } catch (error) {
      const reason = error instanceof ProviderError ? error.reason : "internal";
      if (!NOT_ASKED.includes(reason)) end(reason);
      throw error;
    }
  };
}

/** The same providers, with each request timed and its outcome counted. */
export function watchProviders(providers: Providers, counters: Counters): Providers {
  const { fareProviders, seatProvider: seats, hotelProvider: hotels } = providers;
  return {
    fareProviders: fareProviders.map((fares) => ({ ...fares, search: timed(fares, counters) })),
    seatProvider: seats && { ...seats, search: timed(seats, counters) },
    hotelProvider: hotels && { ...hotels, search: timed(hotels, counters) },
  };
}
