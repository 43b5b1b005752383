import { afterAll, expect, test } from "bun:test";
import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import { startFakeRates } from "@flights/testkit/fake-rates";
import { createFrankfurterSource } from "./frankfurter-source";

const fake = startFakeRates(() => new Date("2026-12-24T16:00:00Z"));
const source = createFrankfurterSource({ url: `${fake.url}/` });
afterAll(() => fake.stop());

const replyWith = (body) => ({ reply: () => Response.json(body) });
const rows = (changes = {}) =>
  ["USD", "EUR", "GBP", "JPY", "NZD"].map((quote) => ({
    date: "2026-12-24",
    base: "AUD",
    quote,
    rate: 1,
    ...changes[quote],
  }));

test("gives a dated rate for every currency that we show", async () => {
  fake.setMode("up");
  expect(await source.fetchRates()).toEqual({
    basis: "seen",
    source: "Frankfurter",
    asOf: "2026-12-24",
    perAud: BUILT_IN_RATES.perAud,
  });
});

test("dates a set by its oldest rate, and ignores rows that it has no use for", async () => {
  fake.setMode(replyWith([{ quote: "XAU" }, ...rows({ GBP: { date: "2026-12-22" } })]));
  expect((await source.fetchRates()).asOf).toBe("2026-12-22");
});

test.each([
  ["HTTP 503", "down"],
  ["not a list", "html"],
  ["not a list", replyWith({ base: "AUD", rates: { USD: 0.7 } })],
  ["no rate for USD", replyWith(rows().slice(1))],
  ["no rate for JPY", replyWith(rows({ JPY: { rate: 0 } }))],
  ["no rate for NZD", replyWith(rows({ NZD: { base: "EUR" } }))],
])("fails with %p", async (message, mode) => {
  fake.setMode(mode);
  await expect(source.fetchRates()).rejects.toThrow(message);
});
