import type { BitreDataset } from "@flights/core/bitre/figures";
import { z } from "zod";
import { fetchText, type ProviderRequest, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import { createGuard } from "../webhook/guard";
import { FARE_COLUMNS } from "./columns";

/** The root of the CKAN portal that BITRE publishes on. */
export const BITRE_URL = "https://data.gov.au/data";

const FARES_PATH =
  "/api/3/action/datastore_search?resource_id=b1e7267d-2884-4416-b3d6-6a669fc4e423&sort=_id&limit=5000";
const ON_TIME_PATH =
  "/dataset/29128ebd-dbaa-4ff5-8b86-d9f30de56452/resource/cf663ed1-0c5e-497f-aea9-e74bfda9cf44/download/otp_time_series_web.csv";
const TIMEOUT_MS = 120_000;
/** Several times what is published, so that paging always ends. */
const MAX_FARES = 100_000;

const pageSchema = z.object({
  result: z.object({
    total: z.number().max(MAX_FARES),
    records: z.array(z.record(z.string(), z.unknown())).min(1),
  }),
});

export interface BitreSource {
  /** The current release as CSV, so that it is checked just as an operator's file is. */
  download(dataset: BitreDataset): Promise<Uint8Array>;
}

function csvLine(cells: readonly unknown[]): string {
  return cells.map((cell) => `"${String(cell ?? "").replaceAll('"', '""')}"`).join(",");
}

/** The fares file is renamed every month, but the portal's table of it keeps one address. */
async function fetchFares(root: string, request: ProviderRequest): Promise<string> {
  const columns = FARE_COLUMNS.required;
  const lines: string[] = [];
  for (let total = 1; lines.length < total; ) {
    const text = await fetchText(`${root}${FARES_PATH}&offset=${lines.length}`, request);
    const { data, error } = pageSchema.safeParse(parseJson(text));
    const page = data?.result;
    if (!page) throw ProviderError.misshapen("The reply is not a page of fares", error);
    for (const record of page.records) lines.push(csvLine(columns.map((name) => record[name])));
    total = page.total;
  }
  return [csvLine(columns), ...lines].join("\n");
}

export function createBitreSource(url: string, { offline }: { offline: boolean }): BitreSource {
  const root = url.replace(/\/+$/, "");
  const redirectGuard = createGuard({ allowHosts: [], offline });
  return {
    async download(dataset): Promise<Uint8Array> {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const request = { method: "GET", headers: {}, signal, redirectGuard } as const;
      const csv =
        dataset === "fares" ? fetchFares(root, request) : fetchText(root + ON_TIME_PATH, request);
      return Buffer.from(await csv);
    },
  };
}
