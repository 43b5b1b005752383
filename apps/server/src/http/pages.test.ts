import { expect, test } from "bun:test";
import { pino } from "pino";
import { createPages } from "./pages";

test("a flood of pages takes turns, the excess is told to come back, and a search waits for none", async () => {
  const gate = Promise.withResolvers();
  let running = 0;
  let mostRunning = 0;
  async function render({ url }) {
    if (url.includes("/routes/")) {
      mostRunning = Math.max(mostRunning, ++running);
      await gate.promise;
      running--;
    }
    return { status: 200, body: "" };
  }
  const answer = createPages({ site: { render }, settings: {}, logger: pino({ level: "silent" }) });
  const get = (path) => answer(new Request(`http://localhost${path}`), {});

  const flood = Array.from({ length: 103 }, (_, page) => get(`/routes/${page}`));
  const refused = await flood.pop();
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect((await get("/?from=SYD&to=MEL")).status).toBe(200);

  await Bun.sleep(1);
  gate.resolve();
  expect((await Promise.all(flood)).filter(({ ok }) => ok)).toHaveLength(102);
  expect(mostRunning).toBe(2);
});
