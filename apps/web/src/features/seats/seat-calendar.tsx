import { countOf } from "@flights/core/format/words";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { seatedCount } from "@flights/core/trip/party";
import { clsx } from "clsx";
import { Bell, CalendarDays, ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { alertHref } from "../../shared/alerts/alert-href";
import { type Search, tripsOf } from "../../shared/search/search-url";
import { useSeatAccess } from "../../shared/seats/use-seats";
import { buttonClass } from "../../ui/button";
import { MonthOfSeats } from "./month-of-seats";

interface SeatCalendarProps {
  search: Search;
  /** Which flight of a multi-city search; 0 otherwise. A return offers both of its directions. */
  legIndex: number;
}

/** A month of reward seats. It stays shut, and spends no quota, until the traveller opens it. */
export function SeatCalendar({ search, legIndex }: SeatCalendarProps): ReactNode {
  const [open, setOpen] = useState(false);
  const panelId = useId();
  const trip = tripsOf(search)[legIndex];
  if (useSeatAccess() !== "on") return null;
  return (
    <section aria-label="Reward seat calendar" className="rounded-card border bg-card">
      <h2>
        <button
          type="button"
          aria-expanded={open}
          aria-controls={panelId}
          onClick={() => setOpen(!open)}
          className="flex w-full items-center gap-3 rounded-card p-4 text-left md:px-5"
        >
          <span className="icon-tile">
            <CalendarDays size={18} />
          </span>
          <span className="grid">
            <span className="font-semibold text-base">Reward seats by day</span>
            <span className="text-detail text-muted">
              {CABIN_NAMES[search.cabin]} · {countOf(seatedCount(search), "seat")}
              {search.directOnly && " · direct only"}
            </span>
          </span>
          <ChevronDown size={18} className={clsx("ml-auto text-muted", open && "rotate-180")} />
        </button>
      </h2>
      <div id={panelId}>
        {open && <MonthOfSeats key={legIndex} search={search} legIndex={legIndex} />}
        {open && trip && (
          <p className="border-t px-4 py-3 md:px-5">
            <Link href={alertHref(trip, "seats")} className={buttonClass({ variant: "link" })}>
              <Bell size={15} /> Tell me when there are seats for everyone
            </Link>
          </p>
        )}
      </div>
    </section>
  );
}
