import { expect, jest, test } from "bun:test";
import { backgroundAnswer } from "./background-answer";

/** Work that counts its runs, and takes `tookMs` on a clock of the test's own. */
function start(tookMs) {
  const state = { ms: 0, runs: 0, fails: false, warnings: 0, gate: undefined };
  const logger = { info() {}, error() {}, warn: () => state.warnings++ };
  const work = async () => {
    await state.gate;
    if (state.fails) throw new Error("The database is away");
    state.ms += tookMs;
    return ++state.runs;
  };
  return { state, ...backgroundAnswer(work, { now: () => new Date(state.ms), logger }) };
}

test("callers share a run, and quick work is soon done again", async () => {
  const { state, latest } = start(10);
  expect(await Promise.all([latest(), latest()])).toEqual([1, 1]);
  state.ms += 499;
  expect(await latest()).toBe(1);
  state.ms += 1;
  expect(await latest()).toBe(2);
});

test("nobody waits for slow work, even when there is no answer yet", async () => {
  const { state, latest, renew } = start(2000);
  for (const meanwhile of [undefined, 1]) {
    const { promise, resolve } = Promise.withResolvers();
    Object.assign(state, { gate: promise, ms: state.ms + 3_600_000 });
    expect(await latest()).toBe(meanwhile);
    resolve();
    await renew();
  }
  expect(await latest()).toBe(2);
});

test("an answer that nobody asks for is kept fresh, until that is stopped", async () => {
  using timers = new DisposableStack();
  jest.useFakeTimers();
  timers.defer(jest.useRealTimers);
  const { state, keepFresh } = start(10);
  const settle = async () => {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  };
  {
    await using _fresh = keepFresh();
    await settle();
    jest.advanceTimersByTime(300_000);
  }
  jest.advanceTimersByTime(300_000);
  await settle();
  expect(state.runs).toBe(2);
});

test("a failure is logged, and the old answer stands", async () => {
  const { state, latest } = start(2000);
  await latest();
  Object.assign(state, { fails: true, ms: 200_000 });
  expect(await latest()).toBe(1);
  expect(state.warnings).toBe(1);
});
