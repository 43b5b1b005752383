import type { Advisory } from "@flights/core/advisories/advisory";
import type { AdviceAnswer, AdviceSource } from "../advice-source";
import { CallPolicy, type CallTiming } from "../http/call-policy";
import { fetchText, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import { destinationSchema, readDestination } from "./read-destination";

export const SMARTRAVELLER_URL = "https://www.smartraveller.gov.au";

export const MALFORMED_ROW = "a malformed row";

/** The export has about 180. */
const MAX_ROWS = 1000;

interface SmartravellerOptions {
  /** The site's root. */
  url: string;
  /** "sample" when the address is a fake's. */
  basis?: "seen" | "sample";
  timing?: Partial<CallTiming>;
}

function readExport(reply: unknown): AdviceAnswer {
  if (!Array.isArray(reply) || reply.length > MAX_ROWS) {
    throw new ProviderError("bad_reply", "The reply is not a list of destinations");
  }
  const byCountry = new Map<string, Advisory>();
  const skipped: string[] = [];
  for (const item of reply) {
    const row = destinationSchema.safeParse(item).data;
    const advisory = row && readDestination(row);
    if (!advisory) {
      skipped.push(row?.title.slice(0, 80) ?? MALFORMED_ROW);
      continue;
    }
    // Of two rows for one country, the graver stands.
    const other = byCountry.get(advisory.countryCode);
    if ((advisory.level ?? 0) >= (other?.level ?? 0)) byCountry.set(advisory.countryCode, advisory);
  }
  return { advisories: [...byCountry.values()], skipped };
}

export function createSmartravellerSource(options: SmartravellerOptions): AdviceSource {
  const { url, basis = "seen", timing } = options;
  const address = `${url.replace(/(\/destinations-export)?\/*$/, "")}/destinations-export`;
  const policy = new CallPolicy(() => new Date(), timing);
  return {
    name: basis === "seen" ? "Smartraveller" : "Demo advice",
    basis,
    fetchAdvice: () =>
      policy.run(async (signal) => {
        const headers = { accept: "application/json" };
        const text = await fetchText(address, { method: "GET", headers, signal });
        return readExport(parseJson(text));
      }),
  };
}
