import type { ExchangeRates } from "@flights/core/money/exchange";
import { CURRENCIES, type Currency } from "@flights/core/money/money";
import { z } from "zod";
import { fetchText, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import type { RateSource } from "../rate-source";

export const FRANKFURTER_URL = "https://api.frankfurter.dev";

const TIMEOUT_MS = 15_000;
const QUOTES = CURRENCIES.filter((currency) => currency !== "AUD");

const rowSchema = z.object({
  date: z.iso.date(),
  base: z.literal("AUD"),
  quote: z.enum(QUOTES),
  rate: z.number().positive(),
});

type Row = z.output<typeof rowSchema>;

export interface FrankfurterOptions {
  /** The service's root, without `/v2`. */
  url: string;
  /** "sample" when the address is a fake's. */
  basis?: "seen" | "sample";
}

async function fetchRows(root: string): Promise<Row[]> {
  const url = `${root.replace(/\/+$/, "")}/v2/rates?base=AUD&quotes=${QUOTES.join(",")}`;
  const text = await fetchText(url, {
    method: "GET",
    headers: { accept: "application/json" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply = parseJson(text);
  if (!Array.isArray(reply)) throw new ProviderError("bad_reply", "The reply is not a list");
  const parsed = reply.map((row) => rowSchema.safeParse(row));
  const rows = parsed.flatMap(({ data }) => data ?? []);
  if (rows.length === 0) throw ProviderError.misshapen("No rate is usable", parsed[0]?.error);
  return rows;
}

export function createFrankfurterSource({ url, basis = "seen" }: FrankfurterOptions): RateSource {
  return {
    async fetchRates(): Promise<ExchangeRates> {
      const rows = await fetchRows(url);
      const rowFor = (currency: Currency): Row => {
        const row = rows.find(({ quote }) => quote === currency);
        if (!row) throw new ProviderError("bad_reply", `The reply has no rate for ${currency}`);
        return row;
      };
      // Central banks publish on different days, and a set is as old as its oldest rate.
      const oldest = QUOTES.map(rowFor).reduce((a, b) => (a.date < b.date ? a : b));
      return {
        basis,
        source: basis === "seen" ? "Frankfurter" : "Demo rates",
        asOf: oldest.date,
        perAud: {
          AUD: 1,
          USD: rowFor("USD").rate,
          EUR: rowFor("EUR").rate,
          GBP: rowFor("GBP").rate,
          JPY: rowFor("JPY").rate,
          NZD: rowFor("NZD").rate,
        },
      };
    },
  };
}
