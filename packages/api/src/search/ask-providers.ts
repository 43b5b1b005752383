import type { Fare, FareSearch, PastPrice } from "@flights/core/flights/fare";
import type { Database } from "@flights/db/database";
import { despiteTrouble, troubleIn } from "@flights/db/errors";
import { reserveProviderCall } from "@flights/db/queries/provider-usage";
import type { FareProvider } from "@flights/providers/fare-provider";
import { ProviderError } from "@flights/providers/provider-error";
import { LRUCache } from "lru-cache";
import type { Calendar } from "../calendar";
import type { Logger } from "../logger";
import { backgroundBudget, backgroundProviders } from "./background-share";
import { combinedFailure, type Failure, isLasting, type SourceOutcome } from "./unavailable";

/** A traveller's own search, or one made on the chance that it is useful or on a schedule. */
export type SearchPurpose = "traveller" | "background";

const GRACE_MS = 5000;
const MAX_ANSWERS_HELD = 100;

export interface FoundFares {
  fares: Fare[];
  /** Providers' past lowest prices for this trip. */
  history: PastPrice[];
  /** Set when a traveller's own search might have found more, by spending more. */
  spared?: boolean;
  /** Set when a provider failed, so that `fares` may not be all there is. */
  failure?: Failure;
}

export type FareFinder = (search: FareSearch, purpose?: SearchPurpose) => Promise<FoundFares>;

interface FinderDependencies {
  fareProviders: FareProvider[];
  db: Database;
  calendar: Calendar;
  logger: Logger;
  /** How long an answer waits for a second try at a search that was only partly answered. */
  fareCacheSeconds: number;
  /** How long fares from one provider wait for the others. */
  graceMs?: number;
}

type Answer = SourceOutcome & Pick<FoundFares, "fares" | "history">;

function noAnswer({ name }: FareProvider, reason: Answer["reason"]): Answer {
  return { name, reason, fares: [], history: [] };
}

function heldKey({ id }: FareProvider, { trip }: FareSearch, purpose: SearchPurpose): string {
  return JSON.stringify([id, purpose, trip]);
}

/** Waits for every provider, or for `graceMs` after the first that has fares. */
async function gather(
  providers: FareProvider[],
  ask: (provider: FareProvider) => Promise<Answer>,
  graceMs: number,
): Promise<Answer[]> {
  const graceOver = Promise.withResolvers<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const answers = providers.map(async (provider) => {
    const tooLate = graceOver.promise.then(() => noAnswer(provider, "timeout"));
    const answer = await Promise.race([ask(provider), tooLate]);
    if (answer.fares.length > 0) timer ??= setTimeout(graceOver.resolve, graceMs);
    return answer;
  });
  return Promise.all(answers).finally(() => clearTimeout(timer));
}

/** Asks the providers at once and pools their answers. One failing does not spoil the rest. */
export function createFareFinder(dependencies: FinderDependencies): FareFinder {
  const { fareProviders: providers, fareCacheSeconds: holdSeconds } = dependencies;
  const { db, calendar, logger, graceMs = GRACE_MS } = dependencies;
  const held = new LRUCache<string, Promise<Answer>>({
    max: MAX_ANSWERS_HELD,
    ttl: holdSeconds * 1000,
  });

  async function ask(
    provider: FareProvider,
    search: FareSearch,
    purpose: SearchPurpose,
  ): Promise<Answer> {
    const { id, name, dailyBudget } = provider;
    const budget = purpose === "background" ? backgroundBudget(provider) : dailyBudget;
    const about = { provider: id, from: search.from.code, to: search.to.code };
    function reserveCall(): Promise<boolean> {
      const counted = reserveProviderCall(db, { provider: id, day: calendar.today("UTC"), budget });
      // While calls cannot be counted, travellers keep the sources that cost nothing.
      return provider.metered || purpose === "background"
        ? counted
        : counted.catch(despiteTrouble(true));
    }
    try {
      const { fares, skipped, history = [] } = await provider.search(search, reserveCall);
      if (skipped.length > 0) logger.warn({ ...about, skipped }, "Skipped some fares");
      return { name, fares, history };
    } catch (error) {
      if (purpose === "traveller" && troubleIn(error)) return noAnswer(provider, "budget_unknown");
      if (!(error instanceof ProviderError)) throw error;
      logger.warn({ ...about, reason: error.reason, detail: error.message }, "No live fares");
      return noAnswer(provider, error.reason);
    }
  }

  /** A second try picks up the fares that the first was sent, even those that came too late. */
  const askOrReuse: typeof ask = (provider, search, purpose) => {
    if (holdSeconds === 0) return ask(provider, search, purpose);
    const key = heldKey(provider, search, purpose);
    const earlier = held.get(key);
    if (earlier) return earlier;
    const answer = ask(provider, search, purpose);
    const release = (): boolean => held.delete(key);
    held.set(key, answer);
    answer.then(({ fares }) => fares.length > 0 || release(), release);
    return answer;
  };

  return async (search, purpose = "traveller") => {
    const isBackground = purpose === "background";
    const asked = isBackground ? backgroundProviders(providers) : providers;
    const answers = await gather(asked, (each) => askOrReuse(each, search, purpose), graceMs);
    const fares = answers.flatMap((answer) => answer.fares);
    const failure = combinedFailure(answers, fares.length > 0);
    if (!failure || isLasting(failure)) {
      for (const provider of asked) held.delete(heldKey(provider, search, purpose));
    }
    return {
      fares,
      history: answers.flatMap((answer) => answer.history),
      spared: isBackground && (asked.length < providers.length || failure !== undefined),
      failure,
    };
  };
}
