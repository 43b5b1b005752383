import { z } from "zod";
import { type FakeService, htmlPage, startFakeService, untilAbandoned } from "./fake-service";
import { inventItineraries } from "./kiwi/invent-itineraries";
import { type KiwiSearch, kiwiSearchSchema } from "./kiwi/search";
import { kiwiPayload, type RpcId, toolError, toolReply } from "./kiwi/wire";

type NamedMode = "up" | "empty" | "down" | "throttled" | "hang" | "html";

export type FakeKiwiMode =
  | NamedMode
  /** 429 with this `Retry-After` header. */
  | { retryAfter: string }
  /** These rows, in an otherwise correct reply. */
  | { itineraries: unknown[] }
  /** Whatever the function gives. */
  | { reply: (search: KiwiSearch) => Response | Promise<Response> };

/** A list of modes is a script: one for each call, and the last for every call after. */
export type FakeKiwi = FakeService<FakeKiwiMode | FakeKiwiMode[], Record<string, unknown>>;

const rpcCallSchema = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.number()]),
  method: z.literal("tools/call"),
  params: z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) }),
});

function throttled(retryAfter: string): Response {
  return new Response("Too Many Requests", { status: 429, headers: { "retry-after": retryAfter } });
}

function respond(
  mode: FakeKiwiMode,
  { request, id, search }: { request: Request; id: RpcId; search: KiwiSearch },
): Response | Promise<Response> {
  const rows = (itineraries: unknown[]): Response =>
    toolReply(kiwiPayload(search, itineraries), id);
  switch (mode) {
    case "up":
      return rows(inventItineraries(search));
    case "empty":
      return rows([]);
    case "down":
      return new Response("Service Unavailable", { status: 503 });
    case "throttled":
      return throttled("60");
    case "hang":
      return untilAbandoned(request);
    case "html":
      return htmlPage();
  }
  if ("retryAfter" in mode) return throttled(mode.retryAfter);
  return "itineraries" in mode ? rows(mode.itineraries) : mode.reply(search);
}

function nextMode(script: FakeKiwiMode | FakeKiwiMode[]): FakeKiwiMode {
  if (!Array.isArray(script)) return script;
  return (script.length > 1 ? script.shift() : script[0]) ?? "up";
}

function acceptsBothFramings(request: Request): boolean {
  const accept = request.headers.get("accept") ?? "";
  return accept.includes("application/json") && accept.includes("text/event-stream");
}

/**
 * A stand-in for Kiwi.com's MCP server, as strict as the real one. It answers any route with
 * made-up fares, the same each time. `calls` holds the arguments of each search.
 */
export function startFakeKiwi(): FakeKiwi {
  const fake = startFakeService<FakeKiwiMode | FakeKiwiMode[], Record<string, unknown>>({
    initialMode: "up",
    async answer(request, script, record): Promise<Response> {
      if (request.method !== "POST") return new Response("Method Not Allowed", { status: 405 });
      if (!acceptsBothFramings(request)) return new Response("Not Acceptable", { status: 406 });
      const call = rpcCallSchema.safeParse(await request.json().catch(() => undefined)).data;
      if (!call) return new Response("Bad Request", { status: 400 });

      const { id, params } = call;
      if (params.name !== "search-flight") return toolError(`Unknown tool: ${params.name}`, id);
      record(params.arguments);
      const search = kiwiSearchSchema.safeParse(params.arguments);
      if (!search.success) return toolError(z.prettifyError(search.error), id);
      return respond(nextMode(script), { request, id, search: search.data });
    },
  });
  // A script is used up as it plays, so the fake takes a copy.
  return { ...fake, setMode: (mode) => fake.setMode(Array.isArray(mode) ? [...mode] : mode) };
}
