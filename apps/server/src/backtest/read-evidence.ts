import type { PanelMarket } from "@flights/core/backtest/panel";
import type { FareSeries } from "@flights/core/bitre/figures";
import type { Market } from "@flights/core/oracle/market";
import { CABINS } from "@flights/core/trip/cabin";
import type { Database } from "@flights/db/database";
import { findBitreFares, listBitreFares } from "@flights/db/queries/bitre";
import { listMarketFares, listMarkets } from "@flights/db/queries/recorded-fares";
import { z } from "zod";
import { type Command, requireMigrated } from "../control/command";

interface InstallEvidence {
  series: FareSeries[];
  panel: PanelMarket[];
  marketsLeftOut: number;
}

/** No further market is read once this many quotes have been. */
const MAX_QUOTES = 200_000;

const marketSchema = z.object({
  market: z.object({
    origin: z.string(),
    destination: z.string(),
    cabin: z.enum(CABINS),
    isReturn: z.boolean(),
  }),
  quotes: z.array(
    z.object({
      departDate: z.string(),
      returnDate: z.string().optional(),
      seenOn: z.string(),
      cents: z.number(),
      source: z.string(),
      basis: z.enum(["seen", "sample"]),
    }),
  ),
  survey: z.array(z.object({ month: z.string(), cents: z.number() })),
});

const seriesSchema = z.object({
  airportA: z.string(),
  airportB: z.string(),
  months: z.record(z.string(), z.number()),
});

export const READ_EVIDENCE: Command<object, InstallEvidence> = {
  name: "read-evidence",
  input: z.object({}),
  output: z.object({
    series: z.array(seriesSchema),
    panel: z.array(marketSchema),
    marketsLeftOut: z.number(),
  }),
  migrates: false,
  async run(_input, { database }): Promise<InstallEvidence> {
    await requireMigrated(database);
    const { db } = database;
    const markets = await listMarkets(db);
    const panel: PanelMarket[] = [];
    let quotes = 0;
    for (const market of markets) {
      if (quotes >= MAX_QUOTES) break;
      const read = await readMarket(db, market);
      panel.push(read);
      quotes += read.quotes.length;
    }
    const series = await listBitreFares(db);
    return { series, panel, marketsLeftOut: markets.length - panel.length };
  },
};

async function readMarket(db: Database, market: Market): Promise<PanelMarket> {
  const fares = await listMarketFares(db, market);
  const survey = await findBitreFares(db, { from: market.origin, to: market.destination });
  return {
    market,
    quotes: fares.map(({ departureDate, returnDate, seenOn, minor, source, basis }) => ({
      departDate: departureDate,
      returnDate: returnDate ?? undefined,
      seenOn,
      cents: minor,
      source,
      basis,
    })),
    survey: survey.map(({ month, fare }) => ({ month, cents: fare.minor })),
  };
}
