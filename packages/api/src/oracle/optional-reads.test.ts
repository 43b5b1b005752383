import { expect, mock, test } from "bun:test";
import { DatabaseTroubleError } from "@flights/db/errors";
import { createOptionalRead, MOST_READS } from "./optional-reads";

test("an overdue read stops others from starting, until it is answered", async () => {
  const optionally = createOptionalRead(1, {});
  const slow = Promise.withResolvers();
  const next = mock(async () => "rows");
  expect(await optionally(() => slow.promise)).toBeUndefined();
  expect(await optionally(next)).toBeUndefined();
  expect(next).not.toHaveBeenCalled();
  slow.resolve("late");
  await slow.promise;
  expect(await optionally(next)).toBe("rows");
});

test("only so many reads wait at once", async () => {
  const optionally = createOptionalRead(60_000, {});
  const slow = Promise.withResolvers();
  const reads = Array.from({ length: MOST_READS + 5 }, () => optionally(() => slow.promise));
  slow.resolve("rows");
  expect((await Promise.all(reads)).filter(Boolean)).toHaveLength(MOST_READS);
});

test.each([
  [new DatabaseTroubleError("database_unavailable", "No answer"), 0],
  [new Error("A faulty query"), 1],
])("a read that fails with %p gives nothing, and is logged %i times", async (error, times) => {
  const logger = { error: mock() };
  expect(await createOptionalRead(60_000, logger)(() => Promise.reject(error))).toBeUndefined();
  expect(logger.error).toHaveBeenCalledTimes(times);
});
