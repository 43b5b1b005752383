import { expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { readHotels } from "./read-hotels";

const reply = (content, currency = "AUD") => ({ search_parameters: { currency }, ...content });
const hotel = (rate, more) => ({ name: "Inn", rate_per_night: rate, total_rate: rate, ...more });
const NOW = new Date("2027-01-01T10:00:00Z");
const read = (json) => readHotels(json, NOW).hotels;
const RATE = { extracted_lowest: 110 };

test.each([
  ["included", { extracted_lowest: 110, extracted_before_taxes_fees: 100 }],
  ["unknown", { extracted_lowest: 110, extracted_before_taxes_fees: 110 }],
  ["unknown", RATE],
  ["excluded", { extracted_before_taxes_fees: 110 }],
])("calls taxes %s in %j", (taxes, rate) => {
  expect(read(reply({ properties: [hotel(rate)] }))).toMatchObject([{ taxes, total: aud(110) }]);
});

test("keeps a rate whose details are unusable, and drops rows without one", () => {
  const odd = { link: "javascript:void(0)", overall_rating: 9, reviews: 3, amenities: "Pool" };
  const properties = [hotel(RATE, odd), hotel(undefined), hotel({ extracted_lowest: 0 }), null];
  expect(read(reply({ properties }))).toEqual([
    { name: "Inn", nightly: aud(110), total: aud(110), taxes: "unknown", amenities: [] },
  ]);
});

test("drops a rating from an impossible number of reviews", () => {
  const properties = [hotel(RATE, { overall_rating: 4, reviews: 2 ** 31 })];
  expect(read(reply({ properties }))[0].rating).toBeUndefined();
});

test("reads the one property that answers a hotel's name", () => {
  expect(read(reply(hotel(RATE)))).toHaveLength(1);
});

test.each([
  ["another currency", reply({ properties: [hotel(RATE)] }, "USD")],
  ["no list", reply({})],
  ["no readable row", reply({ properties: [{ title: "Inn" }] })],
])("does not take %s for no hotels", (_, json) => {
  expect(() => read(json)).toThrow(expect.objectContaining({ reason: "bad_reply" }));
});

test("dates a repeated answer from its first time", () => {
  const search_metadata = { created_at: "2027-01-01 09:20:00 UTC" };
  const { asOf } = readHotels(reply({ search_metadata, properties: [] }), NOW);
  expect(asOf).toBe("2027-01-01T09:20:00.000Z");
});
