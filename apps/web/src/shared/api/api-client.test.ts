import { afterEach, expect, test } from "bun:test";
import { MutationObserver, onlineManager } from "@tanstack/react-query";
import { createQueryClient } from "./query-client";
import { createApiClient } from "./trpc";

/** A client whose every call fails with this status, and the procedures of each request it made. */
function failingApi(httpStatus, retryAfterSeconds) {
  const requests = [];
  const api = createApiClient("http://localhost", async (request) => {
    requests.push(new URL(request.url).pathname.replace("/api/trpc/", ""));
    const error = { message: "No", code: -32600, data: { httpStatus, retryAfterSeconds } };
    return Response.json({ error }, { status: httpStatus });
  });
  return { api, requests };
}

function ask(api) {
  const query = { queryKey: ["site"], queryFn: () => api.site.info.query(), retryDelay: 0 };
  return createQueryClient().fetchQuery(query);
}

afterEach(() => onlineManager.setOnline(true));

test("a live search shares its request with nothing", async () => {
  const { api, requests } = failingApi(500);
  const { flights, options } = api.search;
  await Promise.allSettled([
    flights.query({}),
    options.query({}),
    flights.query({}),
    api.site.info.query(),
  ]);
  expect(requests.toSorted()).toEqual([
    "search.flights",
    "search.flights",
    "search.options,site.info",
  ]);
});

test.each([
  [500, undefined, 2],
  [400, undefined, 1],
  [429, 60, 1],
  [503, 5, 1],
])(
  "a query that gets a %d and a wait of %p is sent %d times in all",
  async (status, wait, times) => {
    const { api, requests } = failingApi(status, wait);
    await expect(ask(api)).rejects.toThrow("No");
    expect(requests).toHaveLength(times);
  },
);

test("offline, a query fails rather than waits", async () => {
  onlineManager.setOnline(false);
  await expect(ask(failingApi(503).api)).rejects.toThrow("No");
});

test("offline, a change fails rather than waits", async () => {
  onlineManager.setOnline(false);
  const mutationFn = () => failingApi(503).api.auth.signOut.mutate({});
  const change = new MutationObserver(createQueryClient(), { mutationFn });
  await expect(change.mutate()).rejects.toThrow("No");
});
