import { expect, test } from "bun:test";
import { createPubSub } from "@flights/db/pub-sub";
import { createChanges } from "./changes";

const interest = { visitor: "a visitor", ownerId: "an owner" };

test("a stream whose reader has hung up ends with no error, since none could be caught", async () => {
  const changes = createChanges({ pubSub: createPubSub(null) });
  expect((await changes.follow(interest, AbortSignal.abort()).next()).done).toBe(true);
});

test("a stream that the server ends is aborted, so that the browser reconnects", async () => {
  const changes = createChanges({ pubSub: createPubSub(null) });
  changes.close();
  await expect(changes.follow(interest).next()).rejects.toMatchObject({ name: "AbortError" });
});
