import { PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import { bestOfDay } from "@flights/core/seats/best-of-day";
import type { CheckedSeats } from "@flights/core/seats/seen-reward";
import { type Month, monthContaining } from "@flights/core/time/month";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import { seatedCount } from "@flights/core/trip/party";
import { type ReactNode, useState } from "react";
import { trpc } from "../../shared/api/trpc";
import { MonthStepper } from "../../shared/calendar/month-stepper";
import { MonthTable } from "../../shared/calendar/month-table";
import { BLANK_LEG, type Search, searchHref } from "../../shared/search/search-url";
import { seatsStaleTime } from "../../shared/seats/use-seats";
import { useToday } from "../../shared/time/today";
import type { Choice } from "../../ui/choice";
import { SegmentedControl } from "../../ui/segmented-control";
import { Select } from "../../ui/select";
import { Skeleton } from "../../ui/skeleton";
import { DayCell, PastDay } from "./day-cell";
import { directionsOf, moveDirection } from "./directions";
import { MonthKey, NotChecked } from "./month-notes";

type Filter = ProgrammeId | "all";

/** The chosen programme stays on offer in a month where it has nothing. */
function filterChoices(seats: CheckedSeats | undefined, chosen: Filter): Choice<Filter>[] {
  const seen = new Set([...(seats?.rewards.map(({ programme }) => programme) ?? []), chosen]);
  const programmes = [...seen]
    .filter((id) => id !== "all")
    .map((id) => ({ value: id, label: PROGRAMMES[id].brand }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return [{ value: "all", label: "All programmes" }, ...programmes];
}

export function MonthOfSeats(props: { search: Search; legIndex: number }): ReactNode {
  const { search, legIndex } = props;
  const today = useToday();
  const [view, setView] = useState<{ index: number; month?: Month }>({ index: legIndex });
  const [filter, setFilter] = useState<Filter>("all");

  const directions = directionsOf(search);
  const { from, to, date: searched } = directions[view.index] ?? BLANK_LEG;
  const earliest = directions[view.index - 1]?.date ?? today;
  const month = view.month ?? monthContaining(searched);
  const query = trpc.seats.month.useQuery(
    { from, to, month, cabin: search.cabin },
    { staleTime: seatsStaleTime },
  );
  const seats = query.data?.status === "checked" ? query.data : undefined;
  const needed = seatedCount(search);

  function drawDay(date: PlainDate): ReactNode {
    if (date < earliest) return <PastDay date={date} />;
    if (!seats) return <Skeleton className="h-19 rounded-button" />;
    const rewards = seats.rewards.filter(
      (reward) => reward.date === date && (filter === "all" || reward.programme === filter),
    );
    return (
      <DayCell
        date={date}
        best={bestOfDay(rewards, { needed, directOnly: search.directOnly })}
        complete={seats.complete}
        searched={date === searched}
        href={searchHref(moveDirection(search, view.index, date))}
      />
    );
  }

  return (
    <div className="grid grid-cols-1 gap-3 border-t px-1 py-3 md:px-5 md:py-4">
      <div className="flex flex-wrap items-center justify-between gap-y-3 max-md:px-3">
        {search.type === "return" ? (
          <SegmentedControl
            label="Direction"
            options={directions.map((it, at) => ({ value: `${at}`, label: `${it.from}–${it.to}` }))}
            value={`${view.index}`}
            onChange={(index) => setView({ index: Number(index) })}
            className="max-md:w-full"
          />
        ) : (
          <p className="font-semibold max-md:w-full">{`${from}–${to}`}</p>
        )}
        <MonthStepper
          month={month}
          earliest={monthContaining(earliest)}
          latest={monthContaining(addDays(today, MAX_LIVE_DAYS_AHEAD))}
          onChange={(next) => setView({ ...view, month: next })}
        />
        <Select
          label="Programme"
          options={filterChoices(seats, filter)}
          value={filter}
          onChange={setFilter}
          className="md:w-44"
        />
      </div>
      {seats || query.isFetching ? (
        <MonthTable
          month={month}
          subject={`Reward seats from ${from} to ${to}`}
          busy={!seats}
          drawDay={drawDay}
        />
      ) : (
        <NotChecked answer={query.data} error={query.error} onRetry={() => void query.refetch()} />
      )}
      {seats && <MonthKey seats={seats} />}
    </div>
  );
}
