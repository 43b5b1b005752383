import { findPlace } from "@flights/core/places/find-place";
import { nearbyPlaces } from "@flights/core/places/nearby";
import type { Place } from "@flights/core/places/place";
import { searchPlaces } from "@flights/core/places/search-places";
import { Command } from "cmdk";
import { Building2, History, type LucideIcon, MapPin, Plane, Search } from "lucide-react";
import {
  type KeyboardEvent,
  type ReactNode,
  startTransition,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { Button } from "../../ui/button";
import { PickerPanel } from "../../ui/picker-panel";
import { useStore } from "../storage/store";
import type { PickerProps } from "./picker-field";
import { recentPlaces } from "./recent-places";

const ROWS_IN_VIEW = 12;
const TYPING_PAUSE_MS = 300;

interface Suggestion {
  place: Place;
  /** From the place that it is an alternative to. */
  km?: number;
}

interface Group {
  heading: string;
  icon?: LucideIcon;
  suggestions: Suggestion[];
}

export function bestMatch(text: string): Place | undefined {
  return searchPlaces(text, 1)[0];
}

function nearbyGroup(place: Place | undefined, alreadyShown: Place[] = []): Group {
  const nearby = place ? nearbyPlaces(place) : [];
  return {
    heading: `Near ${place?.city}`,
    icon: MapPin,
    suggestions: nearby.filter(
      (near) => !alreadyShown.some(({ code }) => code === near.place.code),
    ),
  };
}

function groupsFor(query: string, recent: string[], current: Place | undefined): Group[] {
  const matches = searchPlaces(query);
  const suggestions = matches.map((place) => ({ place }));
  if (query) return [{ heading: "Search Results", suggestions }, nearbyGroup(matches[0], matches)];
  const recents = recent.flatMap((code) => findPlace(code) ?? []).map((place) => ({ place }));
  return [
    { heading: "Recent Searches", icon: History, suggestions: recents },
    nearbyGroup(current),
    { heading: "All Airports", suggestions },
  ];
}

interface PlacePickerProps extends PickerProps {
  current: Place | undefined;
  onChoose: (place: Place) => void;
}

export function PlacePicker(props: PlacePickerProps): ReactNode {
  const { text, onTextChange, current, onChoose, ...panel } = props;
  const query = text.trim();
  const recent = useStore(recentPlaces);
  const groups = useMemo(
    () => groupsFor(query, recent, current).filter((group) => group.suggestions.length > 0),
    [query, recent, current],
  );
  // A keystroke draws only the rows that can be seen; the rest follow when typing pauses.
  const [settledQuery, setSettledQuery] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettledQuery(query)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query]);
  const rows = settledQuery === query ? undefined : ROWS_IN_VIEW;
  // The first search builds the route network, which should not wait for the first keystroke.
  useEffect(() => void groupsFor("s", [], undefined), []);
  const list = useRef<HTMLDivElement>(null);

  /** Takes the highlighted match, and lets the key carry focus on to the next field. */
  function chooseOnTab(event: KeyboardEvent): void {
    const match = list.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (event.key !== "Tab" || !query || !match) return;
    event.stopPropagation();
    match.click();
  }

  return (
    <PickerPanel {...panel} tall className="flex h-100 w-105 flex-col p-2">
      <Command
        label="Search airport, city, or code"
        shouldFilter={false}
        vimBindings={false}
        loop
        className="flex min-h-0 flex-1 flex-col outline-none"
      >
        <div className="relative">
          <Search size={16} className="pointer-events-none absolute top-3.5 left-3 text-muted" />
          <Command.Input
            data-autofocus
            value={text}
            onValueChange={onTextChange}
            onKeyDown={chooseOnTab}
            maxLength={80}
            placeholder="Search airport, city, or code..."
            className="h-11 w-full rounded-field border border-field bg-card pr-3 pl-9 text-base -outline-offset-1 placeholder:text-muted"
          />
        </div>
        <p
          role="status"
          className="wrap-anywhere text-center text-muted not-empty:px-4 not-empty:py-10"
        >
          {groups.length === 0 && `No airports found matching "${query}"`}
        </p>
        <Command.List
          ref={list}
          label="Airports"
          hidden={groups.length === 0}
          className="mt-1 min-h-0 flex-1 scroll-pt-9 overflow-y-auto overscroll-contain"
        >
          {groups.map(({ heading, icon, suggestions }) => (
            <Command.Group
              key={heading}
              heading={
                <p className="px-3 pt-2.5 pb-1 font-semibold text-detail text-muted">{heading}</p>
              }
            >
              {suggestions.slice(0, rows).map((suggestion) => (
                <Command.Item
                  key={suggestion.place.code}
                  value={`${heading} ${suggestion.place.code}`}
                  onSelect={() => {
                    onChoose(suggestion.place);
                    panel.onClose();
                  }}
                  className="flex cursor-pointer items-center gap-3 rounded-button px-3 py-1.5 aria-selected:bg-selected"
                >
                  <PlaceRow {...suggestion} icon={icon} />
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      {!query && recent.length > 0 && (
        <div className="border-t px-3 pt-2.5 pb-0.5 text-right text-detail">
          <Button variant="link" onClick={() => recentPlaces.set([])}>
            Clear recent searches
          </Button>
        </div>
      )}
    </PickerPanel>
  );
}

function PlaceRow({ place, km, icon }: Suggestion & { icon?: LucideIcon }): ReactNode {
  const isCity = place.airports.length > 1;
  const Icon = icon ?? (isCity ? Building2 : Plane);
  return (
    <>
      <Icon size={16} className="shrink-0 text-muted" />
      <span className="grid min-w-0 flex-1">
        <span className="truncate">
          <span className="font-semibold">{place.city}</span>, {place.country}
        </span>{" "}
        <span className="truncate text-detail text-muted">
          {km !== undefined && `${km} km away · `}
          {isCity ? `${place.name}: ${place.airports.join(", ")}` : place.name}
        </span>
      </span>{" "}
      <span className="w-11 shrink-0 rounded-tag border py-0.5 text-center font-semibold text-detail text-muted">
        {place.code}
      </span>
    </>
  );
}
