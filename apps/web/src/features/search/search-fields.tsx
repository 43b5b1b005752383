import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { describeParty } from "@flights/core/trip/party";
import { Info, LoaderCircle, Search as SearchIcon } from "lucide-react";
import { type ReactNode, useId, useState, useTransition } from "react";
import { trpc } from "../../shared/api/trpc";
import { describeSearch } from "../../shared/search/describe-search";
import { searchBlocker } from "../../shared/search/search-rules";
import {
  BLANK_LEG,
  type PanelName,
  placeCodesOf,
  type Search,
} from "../../shared/search/search-url";
import { TripOptions } from "../../shared/search/trip-options";
import { usePlaces } from "../../shared/search/use-places";
import { useStore } from "../../shared/storage/store";
import { useToday } from "../../shared/time/today";
import { Button } from "../../ui/button";
import type { Choice } from "../../ui/choice";
import { lazyComponent } from "../../ui/lazy-component";
import { LazyOverlay } from "../../ui/lazy-overlay";
import { Switch } from "../../ui/switch";
import { toast } from "../../ui/toast";
import { describeCover } from "./describe-cover";
import { DateFields, type EditSearch, PlaceFields } from "./leg-fields";
import { MultiCityLegs } from "./multi-city-legs";
import { TravellersField } from "./travellers-field";
import { webhookStore } from "./webhook-store";

const PANEL_ACTIONS: Choice<PanelName>[] = [
  { value: "dates", label: "Flexible dates" },
  { value: "history", label: "Price history" },
];

const WebhookPanel = lazyComponent(async () => (await import("./webhook-panel")).WebhookPanel);

export type OnSearch = (search: Search, panel?: PanelName) => void | Promise<void>;

interface SearchFieldsProps {
  search: Search;
  onEdit: EditSearch;
  onSearch: OnSearch;
  /** Whether this very search is already under way. */
  isRunning?: boolean;
  /** Shown above the fields. */
  notice?: ReactNode;
}

/** The search form, for an owner that holds its state. */
export function SearchFields(props: SearchFieldsProps): ReactNode {
  const { search, onEdit, onSearch, isRunning, notice } = props;
  const noteId = useId();
  const { places } = usePlaces(placeCodesOf(search));
  const blocker = searchBlocker(search, useToday(), places);
  const [isStarting, startSearch] = useTransition();
  const [showsWebhook, setShowsWebhook] = useState(false);
  const hasWebhook = useStore(webhookStore) !== "";
  const { client } = trpc.useUtils();
  const isBusy = isStarting || isRunning;
  const set = (change: Partial<Search>): void => onEdit((latest) => ({ ...latest, ...change }));
  // The legs of a multi-city trip cannot move together.
  const panelActions = PANEL_ACTIONS.filter(
    ({ value }) => value !== "dates" || search.type !== "multi",
  );
  const firstLeg = { search, leg: search.legs[0] ?? BLANK_LEG, index: 0, onEdit };

  function start(panel?: PanelName): void {
    if (blocker) return;
    const details = [
      describeSearch(search, places),
      describeParty(search),
      CABIN_NAMES[search.cabin],
    ];
    toast("Searching flights...", details.join(" · "));
    if (hasWebhook) {
      import("./send-search")
        .then(({ sendSearch }) => sendSearch(client, search))
        .catch(() => toast("Zapier Error", "Failed to trigger webhook. Check your connection."));
    }
    startSearch(() => onSearch(search, panel));
  }

  return (
    <form
      id="search"
      aria-label="Search flights"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
      className="rounded-form border bg-card p-4 shadow-float md:px-6 md:pb-2.5"
    >
      {notice}
      <TripOptions search={search} onEdit={onEdit} offersMultiCity />
      <div className="grid gap-2.5 sm:grid-cols-2 lg:grid-cols-[minmax(0,430fr)_minmax(0,300fr)_minmax(0,250fr)_148px]">
        {search.type === "multi" ? (
          <MultiCityLegs search={search} onEdit={onEdit} />
        ) : (
          <>
            <PlaceFields {...firstLeg} className="sm:max-lg:col-span-2" />
            <DateFields {...firstLeg} />
          </>
        )}
        <TravellersField search={search} onChange={set} className="field-box" />
        <Button
          type="submit"
          size="field"
          disabled={isBusy || blocker !== undefined}
          aria-describedby={noteId}
          className={search.type === "multi" ? undefined : "sm:max-lg:col-span-2"}
        >
          {isBusy ? <LoaderCircle size={18} className="animate-spin" /> : <SearchIcon size={18} />}
          {isBusy ? "Searching..." : "Search"}
        </Button>
      </div>

      <div className="mt-2 flex flex-wrap items-center justify-between gap-x-6 max-md:-mb-2">
        <p
          id={noteId}
          aria-live="polite"
          className="flex items-center justify-center gap-1.5 py-1 text-[13px] text-muted max-lg:w-full lg:order-last"
        >
          {blocker && <Info size={14} className="shrink-0" />}
          {blocker ?? describeCover(search)}
        </p>
        <div className="flex flex-wrap gap-x-6">
          <Switch
            label="Include rewards"
            checked={search.rewards}
            onCheckedChange={(rewards) => set({ rewards })}
          />
          <Switch
            label="Day visa"
            hint="Entry rules for layovers over 6 hours"
            checked={search.dayVisa}
            onCheckedChange={(dayVisa) => set({ dayVisa })}
          />
          <div className="flex min-h-11 flex-wrap items-center gap-x-4 md:gap-x-6 md:min-h-9">
            {panelActions.map(({ value, label }) => (
              <Button
                key={value}
                variant="link"
                disabled={blocker !== undefined}
                aria-describedby={noteId}
                onClick={() => start(value)}
              >
                {label}
              </Button>
            ))}
            <Button
              variant="link"
              aria-expanded={showsWebhook}
              onClick={() => setShowsWebhook(!showsWebhook)}
            >
              {hasWebhook ? "Automation: on" : "Automation"}
            </Button>
          </div>
        </div>
      </div>
      <LazyOverlay open={showsWebhook} onFailure={() => setShowsWebhook(false)}>
        {showsWebhook && <WebhookPanel search={search} isComplete={!blocker} />}
      </LazyOverlay>
    </form>
  );
}
