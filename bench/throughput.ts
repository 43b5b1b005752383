import { join } from "node:path";
import { median } from "@flights/core/oracle/statistics";
import { launch, queryPath, temporaryFolder } from "../e2e/flights-process";
import { requestsPerSecond, rotate } from "./load";
import type { Measurement } from "./measurement";
import { type FamilyTrip, familyTrips } from "./trips";

const ROUNDS = 3;
const ROUND_MS = 2000;

interface Subject {
  name: string;
  procedure: string;
  trips: FamilyTrip[];
  atLeast: number;
}

/** A procedure's throughput as a share of a bare procedure's that returns the same bytes. */
export async function measureThroughput(
  origin: string,
  { name, procedure, trips, atLeast }: Subject,
): Promise<Measurement> {
  const samples = familyTrips(60).map((trip) => queryPath(procedure, trip));
  const bodies = await Promise.all(
    samples.map(async (path) => (await fetch(origin + path)).text()),
  );
  const replies = bodies.map((body) => JSON.parse(body).result.data);
  if (replies.some((reply) => reply.status && reply.status !== "live")) {
    throw new Error(`${procedure} gave no live fares to measure`);
  }

  using folder = temporaryFolder();
  const file = join(folder.path, "replies.json");
  await Bun.write(file, JSON.stringify(replies));
  await using bare = launch([process.execPath, join(import.meta.dirname, "bare-server.ts"), file], {
    cwd: folder.path,
    env: { NODE_ENV: "production" },
  });
  const bareOrigin = await bare.ready();
  const barePaths = rotate(replies.map((_, index) => queryPath("reply", index)));
  const paths = rotate(trips.map((trip) => queryPath(procedure, trip)));

  // The two take turns, so that a busy moment costs both; the first turn only warms them up.
  const rounds: { ours: number; baseline: number }[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const ours = await requestsPerSecond(origin, paths, ROUND_MS);
    const baseline = await requestsPerSecond(bareOrigin, barePaths, ROUND_MS);
    if (round > 0) rounds.push({ ours, baseline });
  }

  const rate = (key: "ours" | "baseline"): number => Math.round(median(rounds.map((r) => r[key])));
  const kilobytes = Math.round(bodies.join("").length / bodies.length / 1000);
  return {
    name,
    value: median(rounds.map(({ ours, baseline }) => ours / baseline)),
    unit: "× bare",
    target: { atLeast },
    detail: `${rate("ours")} against ${rate("baseline")} a second, ${kilobytes} kB a reply`,
  };
}
