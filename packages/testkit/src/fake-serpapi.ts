import { z } from "zod";
import { type FakeService, htmlPage, startFakeService, untilAbandoned } from "./fake-service";
import { googleSearchSchema, inventFlights } from "./serpapi/invent-flights";
import { hotelSearchSchema, inventHotels } from "./serpapi/invent-hotels";
import { googleReply } from "./serpapi/wire";

export const FAKE_SERPAPI_KEY = "fake-serpapi-key";

const searchSchema = z.discriminatedUnion("engine", [googleSearchSchema, hotelSearchSchema]);

const NO_RESULTS = { error: "Google hasn't returned any results for this query." };

type Query = Record<string, string>;

type Mode =
  | "up"
  | "empty"
  | "down"
  | "throttled"
  | "spent"
  | "hang"
  | "html"
  /** A `Response` is sent as it is, anything else as the content of an otherwise correct reply. */
  | { reply: (parameters: Query) => object | Promise<object> };

export type FakeSerpApi = FakeService<Mode, Query>;

function refuse(status: number, error: string): Response {
  return Response.json({ error }, { status });
}

async function respond(mode: Mode, request: Request, parameters: Query): Promise<object> {
  const search = searchSchema.safeParse(parameters);
  if (!search.success) return refuse(400, z.prettifyError(search.error));
  switch (mode) {
    case "up":
      if (search.data.engine === "google_hotels") return inventHotels(search.data);
      return inventFlights(search.data) ?? NO_RESULTS;
    case "empty":
      return NO_RESULTS;
    case "down":
      return refuse(503, "We couldn't get valid results for this search.");
    case "throttled":
      return refuse(429, "You have exceeded the hourly throughput limit for your plan.");
    case "spent":
      return refuse(429, "Your account has run out of searches.");
    case "hang":
      return untilAbandoned(request);
    case "html":
      return htmlPage();
    default:
      return mode.reply(parameters);
  }
}

/** A stand-in for SerpApi's flight and hotel engines. `calls` holds each search, without its key. */
export function startFakeSerpApi(): FakeSerpApi {
  return startFakeService<Mode, Query>({
    initialMode: "up",
    async answer(request, mode, record): Promise<Response> {
      const { pathname, searchParams } = new URL(request.url);
      if (!/^\/search(\.json)?$/.test(pathname)) return refuse(404, "Not found");
      const { api_key: key, ...parameters } = Object.fromEntries(searchParams);
      record(parameters);
      if (key !== FAKE_SERPAPI_KEY) return refuse(401, "Invalid API key.");
      const reply = await respond(mode, request, parameters);
      return reply instanceof Response ? reply : Response.json(googleReply(parameters, reply));
    },
  });
}
