import type { Address } from "@flights/core/accounts/address";
import type { Database } from "@flights/db/database";
import type { AlertRow, Watch } from "@flights/db/schema/alerts";

export interface WatchedAlert {
  alert: AlertRow;
  watch: Watch;
}

/** What managing alerts asks of checking them. The caller has authorised and counted each call. */
export interface AlertChecker {
  /** One check, under the same rules as a scheduled one. A failure is an outcome, not an error. */
  checkNow(watched: WatchedAlert): Promise<void>;
  /** Queues a test message on each of the alert's ready channels. */
  sendTest(watched: WatchedAlert): Promise<void>;
  /** Tells an address confirmed too late for the last message: now, or when the alert is next met. */
  catchUp(tx: Database, watched: WatchedAlert, kind: Address["kind"]): Promise<void>;
}

/** Published when a check has changed a watch or its alerts. */
export function watchTopic(watchId: string): string {
  return `watch ${watchId}`;
}
