import { MAX_ALERTS } from "@flights/core/alerts/alert";
import type { AlertChange, NewAlert } from "@flights/core/alerts/alert-input";
import type { Database } from "@flights/db/database";
import {
  countAlerts,
  deleteAlert,
  insertAlert,
  keepWatch,
  makeWatchDue,
  updateAlert,
} from "@flights/db/queries/alerts";
import { RefusalError } from "../errors";
import { type OpenedAlert, requireSeats } from "./access";
import { type Channels, changesChannels } from "./channels";
import { conditionOf, nextCondition, requireOpening } from "./conditions";
import { ALERT_LIMITS } from "./limits";
import type { Owners } from "./owners";
import type { AlertParts, Asker } from "./parts";
import { statusOf } from "./view";
import { watchFor } from "./watched-trip";

const NOTHING_SENT = { triggeredAt: null, lastSent: null, lastSentAt: null, owedTo: [] };

export interface AlertEditor {
  create(input: NewAlert, asker: Asker): Promise<{ id: string }>;
  update(opened: OpenedAlert, asker: Asker, change: AlertChange): Promise<void>;
  pause(opened: OpenedAlert): Promise<void>;
  resume(opened: OpenedAlert, asker: Asker): Promise<void>;
  delete(opened: OpenedAlert): Promise<void>;
}

async function requireRoom(db: Database, ownerId: string, among?: "active"): Promise<void> {
  if ((await countAlerts(db, ownerId, among)) < MAX_ALERTS) return;
  const message = `You've reached the limit of ${MAX_ALERTS} alerts. Delete one to make room.`;
  throw new RefusalError("BAD_REQUEST", message, { reason: "too_many_alerts" });
}

export function createEditor(parts: AlertParts, owners: Owners, channels: Channels): AlertEditor {
  const { now, kit, calendar, seats, delivery } = parts;

  function countChange({ visitor }: Asker): Promise<void> {
    return kit.throttle.spend([ALERT_LIMITS.changes, visitor]);
  }

  function refuseEnded(opened: OpenedAlert): void {
    if (statusOf(opened, calendar) !== "ended") return;
    throw new RefusalError("BAD_REQUEST", "This alert has ended.", { reason: "ended" });
  }

  return {
    async create(input, asker): Promise<{ id: string }> {
      const watch = watchFor(input, calendar);
      const condition = nextCondition(watch, input);
      requireOpening(watch, condition, calendar);
      if (watch.kind === "seats") await requireSeats(seats, asker);
      await countChange(asker);
      const { id: ownerId } = await owners.findOrAdd(asker);
      const applyChannels = await channels.prepare(ownerId, input, asker);
      const id = Bun.randomUUIDv7();
      await owners.change(ownerId, async (tx) => {
        await requireRoom(tx, ownerId);
        await insertAlert(tx, {
          ...condition,
          ...(await applyChannels(tx)),
          id,
          ownerId,
          watchId: await keepWatch(tx, watch, now()),
          frequency: input.frequency,
          isPrivate: asker.isPrivate,
          createdAt: now(),
        });
      });
      return { id };
    },

    async update(opened, asker, change): Promise<void> {
      const { alert, watch, isOwner } = opened;
      if (!isOwner && changesChannels(change)) {
        throw new RefusalError("FORBIDDEN", "A link can't change where an alert is sent.");
      }
      refuseEnded(opened);
      const condition = nextCondition(watch, change, alert);
      const isNewCondition = !Bun.deepEquals(condition, conditionOf(alert));
      if (isNewCondition) requireOpening(watch, condition, calendar);
      await countChange(asker);
      const applyChannels = await channels.prepare(alert.ownerId, change, asker, alert);
      const { frequency = alert.frequency } = change;
      await owners.change(alert.ownerId, async (tx) => {
        if (isNewCondition || frequency !== alert.frequency)
          await makeWatchDue(tx, watch.id, now());
        const fresh = isNewCondition && { ...condition, ...NOTHING_SENT };
        await updateAlert(tx, alert.id, { ...fresh, ...(await applyChannels(tx)), frequency });
      });
    },

    async pause(opened): Promise<void> {
      refuseEnded(opened);
      const { id, ownerId } = opened.alert;
      await owners.change(ownerId, (tx) => updateAlert(tx, id, { status: "paused" }));
    },

    async resume(opened, asker): Promise<void> {
      refuseEnded(opened);
      const { alert, watch } = opened;
      if (alert.status === "active") return;
      if (watch.kind === "seats") await requireSeats(seats, asker);
      await countChange(asker);
      await owners.change(alert.ownerId, async (tx) => {
        await requireRoom(tx, alert.ownerId, "active");
        // The watch before the alert, as a check locks them.
        await makeWatchDue(tx, watch.id, now());
        await updateAlert(tx, alert.id, { status: "active", isPrivate: asker.isPrivate });
      });
    },

    delete: ({ alert }) =>
      owners.change(alert.ownerId, async (tx) => {
        await deleteAlert(tx, alert.id);
        await delivery.forget(tx, [alert.id]);
      }),
  };
}
