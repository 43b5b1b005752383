import type { AlertKind, Frequency } from "@flights/core/alerts/alert";
import { nextBudgetDay, nextCheckTime } from "@flights/core/alerts/check-times";
import { withPrice } from "@flights/core/alerts/decide";
import { daysLeft } from "@flights/core/alerts/window-days";
import { instantOf } from "@flights/core/time/local-time";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import type { PubSub } from "@flights/db/pub-sub";
import {
  endAlerts,
  findFrequencies,
  hasActiveAlert,
  pauseAlertsOutside,
  saveWatchProgress,
  type WatchProgress,
} from "@flights/db/queries/alert-checks";
import type { Watch } from "@flights/db/schema/alerts";
import type { Logger } from "../../logger";
import type { SeatAudience } from "../../seats/audience";
import { watchTopic } from "../checker";
import { originZone } from "../watched-trip";
import { type BudgetSources, budgetLeft, hasHadShare } from "./budget";
import type { Look, Looker } from "./look";
import { createFareLooker, type FareSources } from "./look-at-fares";
import { createSeatLooker, type SeatSources } from "./look-at-seats";
import { type SettleDependencies, settleAlerts } from "./settle-alerts";

const ENDED = "This alert has ended, because its date has passed.";
const HOURLY_WAITS = "Hourly checks wait until tomorrow, because today's searches are running low.";
const HAD_SHARE =
  "This check waits until tomorrow, because today's searches are running low and your alerts have had their share.";
const BROKEN = "Something went wrong with this check. We'll try again soon.";

export interface CheckDependencies
  extends FareSources,
    SeatSources,
    BudgetSources,
    SettleDependencies {
  pubSub: PubSub;
  logger: Logger;
  seatAudience: SeatAudience;
}

/** `askedFor` is the alert whose owner is waiting. Without it, the check is a scheduled one. */
export type WatchChecker = (watch: Watch, askedFor?: string) => Promise<void>;

function progressAfter(watch: Watch, look: Look, now: Date): WatchProgress {
  const at = now.toISOString();
  const lastCheck = { at, status: look.status, message: look.message };
  if (look.status === "failed") return { lastCheck, failures: watch.failures + 1 };
  const { current, nextDay } = look;
  const history =
    current?.kind === "fare" ? withPrice(watch.history, { at, total: current.total }) : undefined;
  return { lastCheck, current, history, nextDay, answeredAt: now, failures: 0 };
}

export function createWatchChecker(dependencies: CheckDependencies): WatchChecker {
  const { db, calendar, now, pubSub, logger, seatAudience } = dependencies;
  const lookers: Record<AlertKind, Looker> = {
    fare: createFareLooker(dependencies),
    seats: createSeatLooker(dependencies),
    opening: async (watch) => ({
      status: "found",
      reading: { kind: "opening", today: calendar.today(originZone(watch.trip)) },
      current: null,
      message: null,
    }),
  };

  /** A fault is shown and retried like any failure, so that one trip cannot jam the queue. */
  function lookAt(watch: Watch, days: PlainDate[]): Promise<Look> {
    return lookers[watch.kind](watch, days).catch((err: unknown) => {
      logger.error({ err, watch: watch.key }, "An alert check failed");
      return { status: "failed", message: BROKEN };
    });
  }

  /** Why a scheduled check must wait for tomorrow's budget, if it must. */
  async function reasonToWait(watch: Watch, wanted: Frequency[]): Promise<string | null> {
    if ((await budgetLeft(dependencies, watch.kind)) === "plenty") return null;
    const isRepeat = watch.answeredAt?.toISOString().startsWith(calendar.today("UTC"));
    if (isRepeat && wanted.includes("instant")) return HOURLY_WAITS;
    return (await hasHadShare(dependencies, watch)) ? HAD_SHARE : null;
  }

  async function nextCheck(watch: Watch, frequencies: Frequency[], failures = 0): Promise<number> {
    const time = now().getTime();
    if (failures > 0 && (await budgetLeft(dependencies, watch.kind)) === "none") {
      return nextBudgetDay(time);
    }
    return nextCheckTime({ key: watch.key, frequencies, failures }, time);
  }

  async function check(watch: Watch, askedFor?: string): Promise<void> {
    const zone = originZone(watch.trip);
    const today = calendar.today(zone);
    const at = now().toISOString();
    const days = daysLeft(watch.trip, today);
    if (days.length === 0) {
      await endAlerts(db, watch.id);
      const lastCheck = { at, status: "none" as const, message: ENDED };
      return saveWatchProgress(db, watch, { lastCheck, current: null, nextCheckAt: null });
    }

    if (watch.kind === "seats" && seatAudience !== "everyone") {
      await pauseAlertsOutside(db, watch.id, seatAudience);
    }
    const frequencies = await findFrequencies(db, watch.id);
    // A disabled account may be enabled again, so its trips keep their place, at no cost in calls.
    const staysScheduled = frequencies.length > 0 || (await hasActiveAlert(db, watch.id));
    // A booking window opens, as an alert ends, when a day does.
    const lastQuietDay = watch.kind === "opening" ? today : watch.endsOn;
    const latest = instantOf(`${addDays(lastQuietDay, 1)}T00:00`, zone);
    const save = (progress: WatchProgress, next: number): Promise<void> => {
      const nextCheckAt = staysScheduled ? new Date(Math.min(next, latest)) : null;
      return saveWatchProgress(db, watch, { ...progress, nextCheckAt });
    };
    if (!askedFor && frequencies.length === 0) return save({}, nextBudgetDay(now().getTime()));
    const message = askedFor ? null : await reasonToWait(watch, frequencies);
    if (message) {
      const lastCheck = { at, status: "failed" as const, message };
      return save({ lastCheck }, nextBudgetDay(now().getTime()));
    }

    const look = await lookAt(watch, days);
    if (look.status !== "failed") await settleAlerts(dependencies, watch, look.reading, askedFor);
    // Saved last: until then the watch is still due, so a check that is cut off runs again.
    const progress = progressAfter(watch, look, now());
    await save(progress, await nextCheck(watch, frequencies, progress.failures));
  }

  return async (watch, askedFor) => {
    await check(watch, askedFor);
    await pubSub.publish(watchTopic(watch.id));
  };
}
