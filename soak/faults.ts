import type { FakeKiwi, FakeKiwiMode } from "@flights/testkit/fake-kiwi";
import { inventReply } from "@flights/testkit/kiwi/invent-itineraries";
import type { Random } from "@flights/testkit/seeded-random";
import type { Postgres } from "./postgres";
import type { Site } from "./site";

const MOOD_MS = 5000;
const OUTAGE_MS = 5000;
const RECOVERY_PATIENCE_MS = 30_000;

export const SLOW: FakeKiwiMode = {
  async reply(search): Promise<Response> {
    await Bun.sleep(3000);
    return inventReply(search);
  },
};

/** Mostly up, since a provider that keeps failing is paused and then costs nothing. */
const MOODS: FakeKiwiMode[] = [
  ...Array(8).fill("up"),
  SLOW,
  SLOW,
  SLOW,
  "hang",
  "down",
  "html",
  { retryAfter: "2" },
];

export function unsettleProvider(kiwi: FakeKiwi, random: Random): Disposable {
  const change = (): void => kiwi.setMode(MOODS[random.whole(0, MOODS.length - 1)] ?? "up");
  const timer = setInterval(change, MOOD_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

/** Kills the server at random moments, one in each equal part of the time. */
export async function killRepeatedly(
  site: Site,
  { kills, ms, random }: { kills: number; ms: number; random: Random },
): Promise<void> {
  const began = performance.now();
  for (let kill = 0; kill < kills; kill++) {
    const due = began + ((kill + random.between(0.5, 1)) * ms) / kills;
    // However slow the start, some work is under way first.
    await Bun.sleep(Math.max(due - performance.now(), 1000));
    await site.kill();
    await site.start();
  }
}

/** Resolves with the seconds from the database's return until `/readyz` said so. */
export async function restartDatabase(
  site: Site,
  postgres: Postgres,
  how: Parameters<Postgres["stop"]>[0],
): Promise<number> {
  const isReady = async (): Promise<boolean> => (await fetch(`${site.life().url}/readyz`)).ok;
  await postgres.stop(how);
  await Bun.sleep(OUTAGE_MS);
  if (await isReady()) site.faults.push("/readyz said ready while the database was down");
  await postgres.start();
  const back = performance.now();
  while (!(await isReady()) && performance.now() - back < RECOVERY_PATIENCE_MS) await Bun.sleep(50);
  return (performance.now() - back) / 1000;
}
