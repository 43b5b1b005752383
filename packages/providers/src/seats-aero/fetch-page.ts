import { z } from "zod";
import { fetchText, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import type { SeatSearch } from "../seat-provider";
import type { Quota } from "./quota";
import { SOURCES } from "./sources";

/** The most allowed. Paging drops and repeats rows, so the fewer pages the better. */
const PAGE_SIZE = 1000;

const pageSchema = z.object({
  data: z.array(z.unknown()),
  hasMore: z.boolean().default(false),
  cursor: z.union([z.number(), z.string()]).nullish(),
});

export type Page = z.output<typeof pageSchema>;

export interface PageRequest {
  search: SeatSearch;
  /** The first page's cursor, on every later page. */
  cursor: Page["cursor"];
  /** How many rows have been read. */
  skip: number;
}

interface Connection {
  url: string;
  key: string;
  quota: Quota;
}

function queryOf({ search, cursor, skip }: PageRequest): URLSearchParams {
  const query = new URLSearchParams({
    origin_airport: search.origins.join(),
    destination_airport: search.destinations.join(),
    start_date: search.firstDate,
    end_date: search.lastDate,
    sources: [...SOURCES.keys()].join(),
    take: String(PAGE_SIZE),
  });
  if (skip > 0) query.set("skip", String(skip));
  if (cursor) query.set("cursor", String(cursor));
  return query;
}

export async function fetchPage(
  { url, key, quota }: Connection,
  request: PageRequest,
  signal: AbortSignal,
): Promise<Page> {
  let isKeyRefused = false;
  const reply = fetchText(`${url.replace(/\/+$/, "")}/search?${queryOf(request)}`, {
    method: "GET",
    headers: { accept: "application/json", "partner-authorization": key },
    signal,
    onReply(head): void {
      quota.note(head);
      isKeyRefused = head.status === 401 || head.status === 403;
    },
  });
  const text = await reply.catch((error: unknown) => {
    if (isKeyRefused) throw new ProviderError("bad_key", "SEATS_AERO_KEY was refused");
    quota.assertCallsLeft();
    throw error;
  });
  const { data: page, error } = pageSchema.safeParse(parseJson(text));
  if (!page) throw ProviderError.misshapen("The reply is not a page of rows", error);
  return page;
}
