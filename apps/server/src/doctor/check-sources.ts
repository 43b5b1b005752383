import { FEWEST_RATED } from "@flights/api/advisories/held-copy";
import { dayOf } from "@flights/api/calendar";
import { BITRE_DATASETS, type BitreDataset } from "@flights/core/bitre/figures";
import { countOf } from "@flights/core/format/words";
import { monthContaining } from "@flights/core/time/month";
import { BITRE_URL, createBitreSource } from "@flights/providers/bitre/bitre-source";
import { readBitreFares } from "@flights/providers/bitre/read-fares";
import { readBitreOnTime } from "@flights/providers/bitre/read-on-time";
import { CsvError } from "@flights/providers/csv/csv-row";
import {
  createFrankfurterSource,
  FRANKFURTER_URL,
} from "@flights/providers/frankfurter/frankfurter-source";
import { ProviderError } from "@flights/providers/provider-error";
import {
  createSmartravellerSource,
  MALFORMED_ROW,
  SMARTRAVELLER_URL,
} from "@flights/providers/smartraveller/smartraveller-source";
import type { Settings } from "../settings";
import type { Check, Outcome } from "./check";
import { judgeRows, ONE_ATTEMPT, type Service, serviceCheck } from "./service-check";

/** The adapter allows two minutes for the download alone. */
const BITRE_SECONDS = 150;

async function fetchRates(url: string): Promise<Outcome> {
  const { perAud, asOf } = await createFrankfurterSource({ url }).fetchRates();
  const count = Object.keys(perAud).length;
  return judgeRows(`${count} currencies as of ${asOf}`, count);
}

async function fetchAdvice(url: string): Promise<Outcome> {
  const source = createSmartravellerSource({ url, timing: ONE_ATTEMPT });
  const { advisories, skipped } = await source.fetchAdvice();
  const rated = advisories.filter(({ level }) => level !== null).length;
  if (rated < FEWEST_RATED) {
    const message = `It rates ${rated} countries, and ${FEWEST_RATED} are needed`;
    throw new ProviderError("bad_reply", message);
  }
  // The export always has notices among its countries.
  const malformed = skipped.filter((reason) => reason === MALFORMED_ROW);
  return judgeRows(`advice for ${rated} countries`, rated, malformed);
}

function bitre(dataset: BitreDataset, offline: boolean): Service {
  const read = dataset === "fares" ? readBitreFares : readBitreOnTime;
  return {
    name: `BITRE ${dataset}`,
    address: "BITRE_URL",
    publicAddress: BITRE_URL,
    seconds: BITRE_SECONDS,
    async call(url): Promise<Outcome> {
      const bytes = await createBitreSource(url, { offline }).download(dataset);
      const thisMonth = monthContaining(dayOf(new Date()));
      const { series, unknownPorts } = await read(bytes, thisMonth).catch((error: unknown) => {
        throw error instanceof CsvError ? new ProviderError("bad_reply", error.message) : error;
      });
      const skipped = unknownPorts.map((port) => `the port ${port} is unknown`);
      return judgeRows(countOf(series.length, "series", "series"), series.length, skipped);
    },
  };
}

/** The services that reference tables are fetched from. Nothing that they give is saved. */
export function sourceChecks(settings: Settings): Check[] {
  const sources: Service[] = [
    {
      name: "Exchange rates",
      address: "RATES_URL",
      publicAddress: FRANKFURTER_URL,
      call: fetchRates,
    },
    {
      name: "Smartraveller",
      address: "SMARTRAVELLER_URL",
      publicAddress: SMARTRAVELLER_URL,
      call: fetchAdvice,
    },
    ...BITRE_DATASETS.map((dataset) => bitre(dataset, settings.OFFLINE)),
  ];
  return sources.map((source) => serviceCheck(settings, source));
}
