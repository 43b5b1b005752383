import { expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { typedFare } from "@flights/core/verdict/compared-fare";
import { offerOf, walletOf } from "@flights/core/verdict/test-support";
import { fareAgainst } from "../../shared/journeys/journey";
import { bestRewardsFirst } from "./compare-journeys";

const BUSINESS = { fare: typedFare(aud(9000)), cabin: "business" };

function flight(id, cabin, points) {
  const segments = [{ from: "SYD", to: "HND", airline: "QF", cabin, durationMins: 600 }];
  const rewards = points ? [offerOf("QFF", points, [300, 300]).quote] : [];
  return { id, total: aud(1000), legs: [{ segments, rewards }] };
}

test("flights in another cabin are valued against their own fare", () => {
  expect(fareAgainst(flight("a", "business"), BUSINESS).low).toEqual(aud(9000));
  expect(fareAgainst(flight("b", "economy"), BUSINESS).low).toEqual(aud(1000));
});

test("the cheapest reward in the cabin comes first, and flights with none come last", () => {
  const flights = [
    flight("none", "business"),
    flight("lower cabin", "economy", 30_000),
    flight("dear", "business", 120_000),
    flight("cheap", "business", 90_000),
  ];
  const order = bestRewardsFirst(flights, BUSINESS, walletOf({}), []).map(({ id }) => id);
  expect(order).toEqual(["cheap", "dear", "lower cabin", "none"]);
});

test("the verdict's own flights come before a cheaper reward on others", () => {
  const onJetstar = flight("jetstar", "business", 60_000);
  onJetstar.legs[0].segments[0].airline = "JQ";
  const flights = [onJetstar, flight("qantas", "business", 90_000)];
  const lead = [offerOf("QFF", 90_000, [300, 300])];
  expect(bestRewardsFirst(flights, BUSINESS, walletOf({}), lead)[0].id).toBe("qantas");
});
