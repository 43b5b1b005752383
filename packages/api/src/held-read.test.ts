import { expect, mock, test } from "bun:test";
import { DatabaseTroubleError } from "@flights/db/errors";
import { holdRead } from "./held-read";

test("a value is read again after a minute, and outlasts the database's trouble but no other", async () => {
  let time = 0;
  const read = mock(async () => time);
  const held = holdRead(read, () => new Date(time));
  const seen = [];
  for (time of [0, 59_999, 60_000]) seen.push(await held.get());
  expect(seen).toEqual([0, 0, 60_000]);

  time = 120_000;
  read.mockRejectedValueOnce(new DatabaseTroubleError("database_unavailable", "No answer"));
  expect(await held.get()).toBe(60_000);
  read.mockRejectedValueOnce(new Error("A faulty query"));
  await expect(held.get()).rejects.toThrow("A faulty query");
});
