import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import { type FakeService, htmlPage, startFakeService } from "./fake-service";

export type FakeRatesMode = "up" | "down" | "html" | { reply: () => Response };

export type FakeRates = FakeService<FakeRatesMode, { base: string; quotes: string[] }>;

const PER_AUD = new Map(Object.entries(BUILT_IN_RATES.perAud));

function rates(base: string, quotes: string[], date: string): Response {
  const unknown = [base, ...quotes].find((currency) => !PER_AUD.has(currency));
  if (unknown) return Response.json({ message: `invalid currency: ${unknown}` }, { status: 422 });
  const perAud = (currency: string): number => PER_AUD.get(currency) ?? Number.NaN;
  return Response.json(
    quotes.map((quote) => ({ date, base, quote, rate: perAud(quote) / perAud(base) })),
  );
}

/** A stand-in for Frankfurter v2. It gives the built-in rates under today's date. */
export function startFakeRates(now: () => Date = () => new Date()): FakeRates {
  return startFakeService<FakeRatesMode, FakeRates["calls"][number]>({
    initialMode: "up",
    answer(request, mode, record): Response {
      const { pathname, searchParams } = new URL(request.url);
      if (pathname !== "/v2/rates") return Response.json({ message: "not found" }, { status: 404 });
      const base = searchParams.get("base") ?? "EUR";
      const quotes = searchParams.get("quotes")?.split(",") ?? [...PER_AUD.keys()];
      record({ base, quotes });

      if (typeof mode === "object") return mode.reply();
      if (mode === "down") return Response.json({ message: "unavailable" }, { status: 503 });
      if (mode === "html") return htmlPage();
      return rates(base, quotes, now().toISOString().slice(0, 10));
    },
  });
}
