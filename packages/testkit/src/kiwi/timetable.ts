import { getAirport } from "@flights/core/places/airports";
import type { RouteSegment } from "@flights/core/search/route-option";
import { instantOf, localTimeAt, MINUTE_MS } from "@flights/core/time/local-time";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { Random } from "../seeded-random";
import type { SegmentSpec } from "./wire";

export interface TimedLeg {
  segments: SegmentSpec[];
  durationMins: number;
}

function toFiveMinutes(minutes: number): number {
  return Math.max(Math.round(minutes / 5) * 5, 5);
}

/** Gives a routing made-up flight numbers and clock times, right for each airport's zone. */
export function timetable(
  routing: RouteSegment[],
  { date, longLayover, random }: { date: PlainDate; longLayover: boolean; random: Random },
): TimedLeg {
  const [first] = routing;
  if (!first) return { segments: [], durationMins: 0 };
  const sixInTheMorning = instantOf(`${date}T06:00`, getAirport(first.from).timeZone);
  const start = sixInTheMorning + toFiveMinutes(random.between(0, 15.5 * 60)) * MINUTE_MS;

  let elapsed = 0;
  const clockAt = (airport: string): string =>
    localTimeAt(start + elapsed * MINUTE_MS, getAirport(airport).timeZone);

  const segments = routing.map(({ from, to, airline, cabin, durationMins }, index) => {
    const isLong = longLayover && index === routing.length - 1;
    if (index > 0)
      elapsed += toFiveMinutes(isLong ? random.whole(400, 600) : random.whole(75, 210));
    const departs = clockAt(from);
    elapsed += toFiveMinutes(durationMins * random.between(0.97, 1.04));
    const flightNumber = `${airline}${random.whole(10, 199)}`;
    return { flightNumber, from, to, cabin, departs, arrives: clockAt(to) };
  });
  return { segments, durationMins: elapsed };
}
