import type { Alert } from "@flights/core/alerts/alert";
import { formatClock, formatDay } from "@flights/core/format/dates";
import { dateOf } from "@flights/core/time/plain-date";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { onOwnClock } from "../../../shared/time/on-own-clock";
import { useToday } from "../../../shared/time/today";
import { CHANNELS } from "../channels";

/** When it was and will be checked, and how its last message fared. */
export function CheckLog({ alert }: { alert: Alert }): ReactNode {
  const { status, lastCheck, nextCheckAt, lastDelivery } = alert;
  const troubled = lastDelivery?.status === "failed" || lastDelivery?.status === "retrying";
  return (
    <dl className="grid grid-cols-[auto_1fr] content-start gap-x-3 gap-y-1 text-detail [&>dt]:text-muted">
      <dt>Last check</dt>
      <dd>
        {lastCheck ? <Moment at={lastCheck.at} /> : "Not yet"}
        <span className={clsx("block", lastCheck?.status === "failed" && "text-caution")}>
          {lastCheck?.message}
        </span>
      </dd>
      <dt>Next check</dt>
      <dd>
        {status === "ended" && "None: this alert has ended"}
        {status === "paused" && "None while paused"}
        {status === "active" &&
          (nextCheckAt && Date.parse(nextCheckAt) > Date.now() ? (
            <Moment at={nextCheckAt} />
          ) : (
            "Soon"
          ))}
      </dd>
      {lastDelivery && (
        <>
          <dt>Last message</dt>
          <dd>
            {CHANNELS[lastDelivery.channel].name}, <Moment at={lastDelivery.updatedAt} />
            <span className={clsx("block", troubled && "text-poor")}>{lastDelivery.outcome}</span>
          </dd>
        </>
      )}
    </dl>
  );
}

/** "Today 3:05 pm", by the visitor's clock. */
function Moment({ at }: { at: string }): ReactNode {
  const today = useToday();
  const time = onOwnClock(at);
  const { clock, period } = formatClock(time);
  return (
    <time dateTime={at}>
      {dateOf(time) === today ? "Today" : formatDay(dateOf(time))} {clock} {period}
    </time>
  );
}
