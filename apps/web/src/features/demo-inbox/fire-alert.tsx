import { formatMoney } from "@flights/core/format/money";
import { aud } from "@flights/core/money/money";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { useMutation } from "@tanstack/react-query";
import { BellRing } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../shared/api/describe-failure";
import { type ApiClient, trpc } from "../../shared/api/trpc";
import { useToday } from "../../shared/time/today";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

/** Above the cheapest sample fare on this route on any day, so the first check meets it. */
const TARGET = aud(400);
const DAYS_AHEAD = 60;

async function confirmedEmail(api: ApiClient): Promise<string | undefined> {
  const { confirmed } = await api.alerts.options.query();
  return confirmed.find(({ kind }) => kind === "email")?.value;
}

/** Makes the calls that a traveller's own clicks would, so nothing about the alert is staged. */
async function setAndCheck(api: ApiClient, today: PlainDate): Promise<void> {
  if (!(await confirmedEmail(api))) await api.auth.demoSignIn.mutate({ role: "user" });
  const trip = { from: "SYD", to: "MEL", departDate: addDays(today, DAYS_AHEAD) };
  const email = await confirmedEmail(api);
  await api.alerts.checkNow.mutate(
    await api.alerts.create.mutate({ ...trip, target: TARGET, email }),
  );
}

export function FireAlert(): ReactNode {
  const api = trpc.useUtils();
  const today = useToday();
  const fire = useMutation({
    mutationFn: () => setAndCheck(api.client, today),
    onSettled: () => api.invalidate(),
  });
  return (
    <section
      aria-label="See an alert fire"
      className="grid gap-3 rounded-card border bg-card p-4 md:px-5"
    >
      <div className="flex justify-between gap-x-8 gap-y-3 max-md:flex-col md:items-center">
        <p className="max-w-3xl text-muted">
          <strong className="font-semibold text-ink">See an alert fire.</strong> This sets a price
          alert for Sydney to Melbourne at {formatMoney(TARGET)}, and checks it against the sample
          fares. If you have no confirmed address, it signs you in as the demo traveller.
        </p>
        <Button aria-busy={fire.isPending} onClick={() => fire.isPending || fire.mutate()}>
          <BellRing size={16} /> {fire.isPending ? "Checking…" : "Set and check an alert"}
        </Button>
      </div>
      {fire.error && <Notice tone="problem">{describeFailure(fire.error).message}</Notice>}
    </section>
  );
}
