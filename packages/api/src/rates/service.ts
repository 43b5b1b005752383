import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import type { ExchangeRates } from "@flights/core/money/exchange";
import { CURRENCIES } from "@flights/core/money/money";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import type { Database } from "@flights/db/database";
import { findLatestRates, saveRates } from "@flights/db/queries/exchange-rates";
import { ProviderError } from "@flights/providers/provider-error";
import type { RateSource } from "@flights/providers/rate-source";
import type { Calendar } from "../calendar";
import { holdRead } from "../held-read";
import type { Logger } from "../logger";

/** Wider than any real move, and narrow enough to catch an inverted or rescaled set. */
const MAX_MOVE = 1.5;

export interface RatesService {
  latest(): Promise<ExchangeRates>;
  /** Fetches and keeps the day's rates. If it rejects, the last good set stays in use. */
  refresh(): Promise<void>;
}

interface RatesDependencies {
  db: Database;
  rateSource: RateSource | null;
  calendar: Calendar;
  now: () => Date;
  logger: Logger;
}

function findFault(fresh: ExchangeRates, held: ExchangeRates, today: PlainDate): string | null {
  if (fresh.asOf > addDays(today, 1)) return `they are dated ${fresh.asOf}, in the future`;
  for (const currency of CURRENCIES) {
    const [before, after] = [held.perAud[currency], fresh.perAud[currency]];
    if (Math.max(after / before, before / after) > MAX_MOVE) {
      return `${currency} moved from ${before} to ${after}`;
    }
  }
  return null;
}

export function createRatesService(dependencies: RatesDependencies): RatesService {
  const { db, rateSource, calendar, now, logger } = dependencies;
  const read = async (): Promise<ExchangeRates> => (await findLatestRates(db)) ?? BUILT_IN_RATES;
  const latest = holdRead(read, now);

  return {
    latest: latest.get,

    async refresh(): Promise<void> {
      if (!rateSource) return;
      const fresh = await rateSource.fetchRates();
      const held = await read();
      const fault = findFault(fresh, held, calendar.today());
      if (fault) {
        const message = `The exchange rates from ${fresh.source} were refused: ${fault}`;
        throw new ProviderError("bad_reply", message);
      }
      if (fresh.asOf < held.asOf) return;
      await saveRates(db, fresh);
      latest.forget();
      logger.info({ source: fresh.source, asOf: fresh.asOf }, "Exchange rates refreshed");
    },
  };
}
