import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import type { ExchangeRates } from "@flights/core/money/exchange";
import { CURRENCIES } from "@flights/core/money/money";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import type { Database } from "@flights/db/database";
import { despiteTrouble } from "@flights/db/errors";
import { findLatestRates, saveRates } from "@flights/db/queries/exchange-rates";
import { ProviderError } from "@flights/providers/provider-error";
import type { RateSource } from "@flights/providers/rate-source";
import type { Calendar } from "../calendar";
import type { Logger } from "../logger";

/** Every page asks for the rates, and another process may be the one that refreshes them. */
const REREAD_AFTER_MS = 60_000;
/** Wider than any real move, and narrow enough to catch an inverted or rescaled set. */
const MAX_MOVE = 1.5;

export interface RatesService {
  latest(): Promise<ExchangeRates>;
  /** Fetches and keeps the day's rates. If it rejects, the last good set stays in use. */
  refresh(): Promise<void>;
}

interface RatesDependencies {
  db: Database;
  source: RateSource | null;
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
  const { db, source, calendar, now, logger } = dependencies;
  let remembered: { rates: ExchangeRates; readAt: number } | undefined;

  async function read(): Promise<ExchangeRates> {
    const rates = (await findLatestRates(db)) ?? BUILT_IN_RATES;
    remembered = { rates, readAt: now().getTime() };
    return rates;
  }

  return {
    async latest(): Promise<ExchangeRates> {
      if (!remembered) return read();
      const { rates, readAt } = remembered;
      return now().getTime() - readAt < REREAD_AFTER_MS
        ? rates
        : read().catch(despiteTrouble(rates));
    },

    async refresh(): Promise<void> {
      if (!source) return;
      const fresh = await source.fetchRates();
      const held = await read();
      const fault = findFault(fresh, held, calendar.today());
      if (fault) {
        const message = `The exchange rates from ${fresh.source} were refused: ${fault}`;
        throw new ProviderError("bad_reply", message);
      }
      if (fresh.asOf < held.asOf) return;
      await saveRates(db, fresh);
      remembered = undefined;
      logger.info({ source: fresh.source, asOf: fresh.asOf }, "Exchange rates refreshed");
    },
  };
}
