import { z } from "zod";
import type { ReserveCall } from "../fare-provider";
import { CallPolicy, type CallTiming } from "../http/call-policy";
import { fetchText, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";

export const SERPAPI_URL = "https://serpapi.com";

/** The free plan's 250 searches, spread over the longest month. */
const DEFAULT_DAILY_BUDGET = 8;
/** Asking again with a refused key or a spent plan would only use up the day's budget. */
const REFUSAL_HOLDS_MS = 15 * 60_000;
/** The statuses whose body gives the cause. */
const EXPLAINED_STATUSES = [400, 401, 403, 429];

const NO_RESULTS = /(hasn.t|has not) returned any results/i;
const PLAN_SPENT = /run out of searches|searches .* exhausted/i;

const replySchema = z.looseObject({ error: z.string().optional() });

export interface SerpApiOptions {
  url: string;
  key: string;
  now?: () => Date;
  dailyBudget?: number;
  timing?: Partial<CallTiming>;
}

/** One account's access to SerpApi, whichever engine is searched. */
export interface SerpApiClient {
  /** Every engine counts its calls under this name, against the one budget. */
  id: string;
  dailyBudget: number;
  /** Null when the engine found nothing. Rejects with a `ProviderError` that omits the key. */
  search(parameters: Record<string, string>, reserveCall: ReserveCall): Promise<object | null>;
}

function readReply(status: number, text: string, key: string): object | null {
  if (status === 401 || status === 403) {
    throw new ProviderError("bad_key", `SerpApi refused SERPAPI_KEY (HTTP ${status})`);
  }
  const reply = replySchema.safeParse(parseJson(text)).data;
  const error = reply?.error ?? "";
  if (PLAN_SPENT.test(error)) {
    throw new ProviderError("plan_spent", "The SerpApi plan has no searches left");
  }
  // The limit is by the hour, so a retry within seconds cannot help.
  if (status === 429) throw new ProviderError("throttled", "SerpApi's hourly limit was reached");
  if (status === 200 && NO_RESULTS.test(error)) return null;
  if (error || status === 400) {
    throw ProviderError.quoting(`HTTP ${status}`, error.replaceAll(key, "[key]"));
  }
  if (!reply) throw new ProviderError("bad_reply", "The reply is not a JSON object");
  return reply;
}

export function createSerpApiClient({
  url,
  key,
  now = () => new Date(),
  dailyBudget = DEFAULT_DAILY_BUDGET,
  timing,
}: SerpApiOptions): SerpApiClient {
  const policy = new CallPolicy(now, { retryDelaysMs: [1000], ...timing });
  const endpoint = `${url.replace(/(\/search(\.json)?)?\/*$/, "")}/search.json`;
  let refusal: { error: ProviderError; until: number } | undefined;

  async function call(query: URLSearchParams, signal: AbortSignal): Promise<object | null> {
    let status = 0;
    const text = await fetchText(`${endpoint}?${query}`, {
      method: "GET",
      headers: { accept: "application/json" },
      signal,
      readStatuses: EXPLAINED_STATUSES,
      onReply: (reply) => {
        status = reply.status;
      },
    });
    return readReply(status, text, key);
  }

  return {
    id: "serpapi",
    dailyBudget,
    async search(parameters, reserveCall): Promise<object | null> {
      if (refusal && now().getTime() < refusal.until) throw refusal.error;
      const query = new URLSearchParams({ ...parameters, api_key: key });
      try {
        return await policy.run(async (signal) => {
          if (await reserveCall()) return call(query, signal);
          throw new ProviderError("budget_spent", `The budget is ${dailyBudget} calls a day`);
        });
      } catch (error) {
        if (error instanceof ProviderError && ["bad_key", "plan_spent"].includes(error.reason)) {
          refusal = { error, until: now().getTime() + REFUSAL_HOLDS_MS };
        }
        throw error;
      }
    },
  };
}
