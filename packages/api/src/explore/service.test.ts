import { expect, test } from "bun:test";
import { createTariffs } from "../tables/tariffs";
import { createExploreService } from "./service";

const SYDNEY = { from: "SYD", cabin: "first" } as const;

test("visitors share one answer until the day changes", async () => {
  let today = "2026-12-25";
  const explore = createExploreService({ tariffs: createTariffs({ today: () => today }) });
  const [first, second] = await Promise.all([explore.from(SYDNEY), explore.from(SYDNEY)]);
  expect(second).toBe(first);
  expect(await explore.from({ ...SYDNEY, cabin: "business" })).not.toEqual(first);
  today = "2026-12-26";
  expect(await explore.from(SYDNEY)).not.toBe(first);
});

test("other work runs while an answer is worked out", async () => {
  const order: string[] = [];
  const answer = createExploreService({
    tariffs: createTariffs({ today: () => "2026-12-25" }),
  }).from(SYDNEY);
  setImmediate(() => order.push("other work"));
  await answer.then(() => order.push("answer"));
  expect(order).toEqual(["other work", "answer"]);
});

test("an unknown airport is refused by name", () => {
  const explore = createExploreService({ tariffs: createTariffs({ today: () => "2026-12-25" }) });
  expect(() => explore.from({ ...SYDNEY, from: "ZZZ" })).toThrow(/^from: .* ZZZ$/);
});
