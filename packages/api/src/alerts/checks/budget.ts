import type { AlertKind, WatchedTrip } from "@flights/core/alerts/alert";
import { DAYS_PER_CHECK, daysLeft } from "@flights/core/alerts/window-days";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { Database } from "@flights/db/database";
import { countActiveOwners, findOwnersAnswered } from "@flights/db/queries/alert-checks";
import { findCallsMade } from "@flights/db/queries/provider-usage";
import type { Watch } from "@flights/db/schema/alerts";
import type { FareProvider } from "@flights/providers/fare-provider";
import type { SeatProvider } from "@flights/providers/seat-provider";
import type { Calendar } from "../../calendar";
import { backgroundBudget, backgroundProviders } from "../../search/background-share";

/** Repeat checks within a day stop here, which keeps the rest for every trip's first of the day. */
const REPEAT_SHARE = 0.5;

export interface BudgetSources {
  db: Database;
  calendar: Calendar;
  fareProviders: FareProvider[];
  seatProvider: SeatProvider | null;
}

function sourcesFor(
  { fareProviders, seatProvider }: BudgetSources,
  kind: AlertKind,
): (FareProvider | SeatProvider)[] {
  return {
    fare: backgroundProviders(fareProviders),
    seats: seatProvider ? [seatProvider] : [],
    opening: [],
  }[kind];
}

/** How much is left of today's share for background work, with the source that has most. */
export async function budgetLeft(
  from: BudgetSources,
  kind: AlertKind,
): Promise<"plenty" | "little" | "none"> {
  const { db, calendar } = from;
  const sources = sourcesFor(from, kind);
  if (sources.length === 0) return "plenty";
  const calls = await findCallsMade(db, calendar.today("UTC"));
  const hasUsedLess = (share: number): boolean =>
    sources.some((source) => (calls.get(source.id) ?? 0) < share * backgroundBudget(source));
  if (hasUsedLess(REPEAT_SHARE)) return "plenty";
  return hasUsedLess(1) ? "little" : "none";
}

/** About what one check costs: a call for each day, or for seats each month and direction. */
function callsFor(kind: AlertKind, trip: WatchedTrip, today: PlainDate): number {
  const days = daysLeft(trip, today);
  if (kind === "fare") return Math.min(days.length, DAYS_PER_CHECK);
  return new Set(days.map((day) => day.slice(0, 7))).size * (trip.returnDate ? 2 : 1);
}

/**
 * Whether a watch's only owner has had an equal share of today's calls. One more share is kept for
 * whoever sets an alert next.
 */
export async function hasHadShare(from: BudgetSources, watch: Watch): Promise<boolean> {
  const { db, calendar } = from;
  const today = calendar.today("UTC");
  const answered = await findOwnersAnswered(db, watch, new Date(today));
  if (answered.length === 0) return false;
  const spent = answered.reduce((calls, trip) => calls + callsFor(watch.kind, trip, today), 0);
  const budget = Math.max(...sourcesFor(from, watch.kind).map(backgroundBudget));
  return spent >= budget / ((await countActiveOwners(db, watch.kind)) + 1);
}
