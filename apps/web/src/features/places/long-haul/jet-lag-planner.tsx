import { formatTimeOfDay } from "@flights/core/format/hours";
import { DAY_MINS } from "@flights/core/jet-lag/plan-jet-lag";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { plainDateSchema } from "@flights/core/trip/fields";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, use, useState } from "react";
import { trpc } from "../../../shared/api/trpc";
import { Footnote, GuideSection } from "../../../shared/guide/guide-layout";
import { SourceLink } from "../../../shared/links/citation-link";
import { QueryState } from "../../../shared/page/query-state";
import { PlaceField } from "../../../shared/search/place-field";
import { RenderedOn } from "../../../shared/time/today";
import type { Choice } from "../../../ui/choice";
import { SelectField } from "../../../ui/select-field";
import { Switch } from "../../../ui/switch";
import { TextField } from "../../../ui/text-field";
import { Card } from "../card";
import { JetLagDays } from "./jet-lag-days";

const DAYS_AHEAD = 30;
const PLACE_BOX = "col-span-2 field-box";

function halfHours(firstHour: number, count: number): Choice<string>[] {
  return Array.from({ length: count }, (_, index) => {
    const minutes = (firstHour * 60 + index * 30) % DAY_MINS;
    return { value: String(minutes), label: formatTimeOfDay(minutes) };
  });
}

const BEDTIMES = halfHours(20, 11);
const WAKING_TIMES = halfHours(5, 9);

export function firstTrip(today: PlainDate): { from: string; to: string; date: PlainDate } {
  return { from: "SYD", to: "LAX", date: addDays(today, DAYS_AHEAD) };
}

export function JetLagPlanner(): ReactNode {
  const [trip, setTrip] = useState(firstTrip(use(RenderedOn)));
  const [bed, setBed] = useState(String(23 * 60));
  const [wake, setWake] = useState(String(7 * 60));
  const [headStart, setHeadStart] = useState(true);
  const hasDate = plainDateSchema.safeParse(trip.date).success;
  const query = trpc.places.timeDifference.useQuery(trip, {
    enabled: hasDate,
    placeholderData: keepPreviousData,
  });
  return (
    <GuideSection
      id="jet-lag"
      title="Jet-lag planner"
      note="Light sets your body clock, and at the wrong hour it pushes the clock the wrong way. This plan says when to seek it and when to avoid it."
    >
      <Card flush>
        <div className="grid grid-cols-1 lg:grid-cols-[22rem_1fr]">
          <div className="grid grid-cols-2 content-start gap-3 p-4 max-lg:border-b md:p-5 lg:border-r">
            <PlaceField
              label="From"
              code={trip.from}
              onChange={(from) => setTrip((latest) => ({ ...latest, from }))}
              className={PLACE_BOX}
            />
            <PlaceField
              label="To"
              code={trip.to}
              onChange={(to) => setTrip((latest) => ({ ...latest, to }))}
              className={PLACE_BOX}
            />
            <TextField
              label="Travel date"
              type="date"
              value={trip.date}
              error={
                hasDate ? undefined : "Give a date, as daylight saving changes the difference."
              }
              onChange={({ target }) => setTrip({ ...trip, date: target.value })}
              className="col-span-2"
            />
            <SelectField label="Usual bedtime" options={BEDTIMES} value={bed} onChange={setBed} />
            <SelectField
              label="Usually up at"
              options={WAKING_TIMES}
              value={wake}
              onChange={setWake}
            />
            <div className="col-span-2">
              <Switch
                label="Start three days before I fly"
                checked={headStart}
                onCheckedChange={setHeadStart}
              />
            </div>
          </div>
          {query.data ? (
            <JetLagDays
              minutesAhead={query.data.minutesAhead}
              usualSleep={[Number(bed), Number(wake)]}
              headStart={headStart}
            />
          ) : (
            <div className="p-4 md:p-5">
              <QueryState query={query} what="the plan" className="h-64" />
            </div>
          )}
        </div>
      </Card>
      <Footnote>
        General information for healthy adults, not medical advice. The method follows{" "}
        <SourceLink
          href="https://pmc.ncbi.nlm.nih.gov/articles/PMC2829880"
          label="Eastman and Burgess (2009)"
        />
        , and the head start a{" "}
        <SourceLink
          href="https://pmc.ncbi.nlm.nih.gov/articles/PMC1249488"
          label="laboratory study"
        />{" "}
        of moving sleep an hour a day. We assume that a body clock moves an hour a day earlier, or
        an hour and a half later; people vary. Use bright indoor light after dark, and don't drive
        while sleepy.
      </Footnote>
    </GuideSection>
  );
}
