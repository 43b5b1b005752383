import { formatDate, formatDateSpan } from "@flights/core/format/dates";
import { countOf } from "@flights/core/format/words";
import {
  type BookingWindow,
  bookingWindows,
  type Departure,
  departuresOf,
  opensOn,
  WINDOW_EVIDENCE,
} from "@flights/core/reminders/booking-windows";
import { calendarFile } from "@flights/core/reminders/calendar-file";
import { WINDOW_CAUTION, windowEvents } from "@flights/core/reminders/window-events";
import { PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import { daysBetween, type PlainDate } from "@flights/core/time/plain-date";
import type { Trip } from "@flights/core/trip/trip";
import { balanceOf, isActive } from "@flights/core/wallet/wallet";
import { Bell, CalendarClock, CalendarPlus } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { alertHref } from "../../shared/alerts/alert-href";
import { BasisLabel } from "../../shared/cards/basis-label";
import { Notes } from "../../shared/cards/notes";
import { downloadFile } from "../../shared/page/download-file";
import { usePlaces } from "../../shared/search/use-places";
import { useToday } from "../../shared/time/today";
import { useWallet } from "../../shared/wallet/wallet-store";
import { Button, buttonClass } from "../../ui/button";

const METHOD = [
  "We count back from each departure by the number of days ahead that the programme books.",
  "The guide is undated, and draws on travellers' reports as well as the programmes' own word.",
  "Qantas holds back most of its own long-haul premium seats from Bronze and Silver members. We apply that to any trip beyond New Zealand and the nearer Pacific islands, by the tier in your wallet.",
];

interface BookingWindowsProps {
  trips: Trip[];
  programmes: ProgrammeId[];
  /** The airlines that fly the trip. Without them, every airline's own window is shown. */
  airlines?: string[];
}

/** When each programme starts to book a far-off trip. Draws nothing once they all do. */
export function BookingWindows({ trips, programmes, airlines }: BookingWindowsProps): ReactNode {
  const headingId = useId();
  const [showAll, setShowAll] = useState(false);
  const today = useToday();
  const wallet = useWallet();
  const { places } = usePlaces(trips.flatMap(({ from, to }) => [from, to]));
  const countryCodes = Object.values(places).flatMap((place) => place?.countryCode ?? []);
  const cabin = trips[0]?.cabin ?? "economy";
  const departures = departuresOf(trips);
  const windows = bookingWindows({ programmes, wallet, cabin, countryCodes, airlines });
  const isWaiting = (window: BookingWindow): boolean =>
    departures.some((departure) => (opensOn(window, departure) ?? today) > today);
  if (!windows.some(isWaiting)) return null;

  const own = windows.filter(({ programme }) =>
    PROGRAMMES[programme].role === "home"
      ? isActive(wallet, programme)
      : balanceOf(wallet, programme),
  );
  const canFold = own.some(isWaiting) && own.length < windows.length;
  const shown = canFold && !showAll ? own : windows;
  const awaited = [...new Set(shown.filter(isWaiting).map(({ programme }) => programme))];
  const [onlyTrip] = trips.length === 1 ? trips : [];

  function saveCalendar(): void {
    const events = windowEvents(shown, departures, today, location.href);
    downloadFile("reward-booking-windows.ics", "text/calendar", calendarFile(events, new Date()));
  }

  return (
    <section
      aria-labelledby={headingId}
      className="rounded-card border bg-card p-4 md:px-6 md:py-5"
    >
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="flex items-center gap-3">
          <span className="icon-tile">
            <CalendarClock size={18} />
          </span>
          <div>
            <h2 id={headingId} className="font-semibold text-base">
              When reward bookings open
            </h2>
            <p className="text-muted">Some programmes don't book this far ahead yet.</p>
          </div>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          {onlyTrip && (
            <Link
              href={alertHref(onlyTrip, "opening", awaited)}
              className={buttonClass({ variant: "outline" })}
            >
              <Bell size={16} /> Remind me
            </Link>
          )}
          <Button variant="outline" onClick={saveCalendar}>
            <CalendarPlus size={16} /> Add to calendar
          </Button>
        </div>
      </div>
      <ul className="mt-4 divide-y border-y">
        {shown.map((window) => (
          <WindowRow key={window.id} window={window} departures={departures} today={today} />
        ))}
      </ul>
      <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-3">
        {canFold && (
          <Button variant="link" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll ? "Hide" : "Show"} other programmes
          </Button>
        )}
        <p className="grow basis-80 text-detail text-muted">{WINDOW_CAUTION}</p>
        <BasisLabel evidence={WINDOW_EVIDENCE}>
          <Notes notes={METHOD} />
        </BasisLabel>
      </div>
    </section>
  );
}

interface WindowRowProps {
  window: BookingWindow;
  departures: Departure[];
  today: PlainDate;
}

function WindowRow({ window, departures, today }: WindowRowProps): ReactNode {
  const { programme, scope, daysAhead } = window;
  return (
    <li className="grid gap-x-6 gap-y-2 py-3 md:grid-cols-[2fr_3fr] md:items-center">
      <p>
        <span className="font-semibold">{PROGRAMMES[programme].name}</span>
        <span className="block text-detail text-muted">
          {scope && `${scope} · `}
          {daysAhead !== null && `${daysAhead} days ahead`}
        </span>
      </p>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2">
        {departures.map((departure) => (
          <div key={Object.values(departure).join()}>
            <dt className="text-detail text-muted">
              {departure.from} to {departure.to}, {formatDate(departure.date)}
            </dt>
            <dd>
              <Opening day={opensOn(window, departure)} today={today} />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

function Opening({ day, today }: { day: PlainDate | null; today: PlainDate }): ReactNode {
  if (!day) return <span className="text-muted">Not known</span>;
  if (day <= today) return <span className="font-semibold text-good">Open now</span>;
  return (
    <>
      <time dateTime={day} className="mr-1 font-semibold">
        {formatDateSpan(day)}
      </time>{" "}
      <span className="whitespace-nowrap text-detail text-muted max-sm:block">
        in {countOf(daysBetween(today, day), "day")}
      </span>
    </>
  );
}
