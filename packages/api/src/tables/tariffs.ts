import { NO_EDITIONS } from "@flights/core/rewards/editions/editions";
import type { Editions } from "@flights/core/rewards/editions/file-format";
import { type Tariff, tariffOn } from "@flights/core/rewards/tariff";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { Calendar } from "../calendar";

export interface KeyedTariff extends Tariff {
  /** For caches of prices. It changes with the day and the editions, alike in every process. */
  key: string;
}

/** The reward tables and transfer ratios that this process prices with. */
export interface Tariffs {
  today(): KeyedTariff;
  on(day: PlainDate): Tariff;
  editions(): Editions;
  /** Prices with these from now on. */
  adopt(editions: Editions): void;
}

export function createTariffs(calendar: Calendar): Tariffs {
  let editions = NO_EDITIONS;
  let revision = "";
  let current: KeyedTariff | undefined;
  return {
    today(): KeyedTariff {
      const day = calendar.today();
      if (current?.day !== day) current = { ...tariffOn(day, editions), key: day + revision };
      return current;
    },
    on: (day) => tariffOn(day, editions),
    editions: () => editions,
    adopt(next): void {
      if (Bun.deepEquals(next, editions)) return;
      editions = next;
      revision = ` ${Bun.hash(JSON.stringify(next))}`;
      current = undefined;
    },
  };
}
