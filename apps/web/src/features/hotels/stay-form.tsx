import { MAX_CHILD_AGE, MAX_PLACE_LENGTH } from "@flights/core/stays/stay";
import { MAX_SEATED } from "@flights/core/trip/limits";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { LinkProblems } from "../../shared/search/link-problems";
import { Button } from "../../ui/button";
import { CountField } from "../../ui/count-field";
import { Notice } from "../../ui/notice";
import { SelectField } from "../../ui/select-field";
import type { StaySearch } from "./use-stay-search";

const AGES = [
  { value: "", label: "Choose" },
  ...Array.from({ length: MAX_CHILD_AGE + 1 }, (_, age) => ({
    value: String(age),
    label: age === 0 ? "Under 1" : String(age),
  })),
];

interface StayFormProps {
  search: StaySearch;
  /** The fields for the dates. */
  children: ReactNode;
}

export function StayForm({ search, children }: StayFormProps): ReactNode {
  const { draft, edit, problem, linkProblems } = search;
  return (
    <form
      aria-label="Your stay"
      className="rounded-card border bg-card p-4 md:p-6"
      onSubmit={(event) => {
        event.preventDefault();
        search.submit();
      }}
    >
      {linkProblems.length > 0 && <LinkProblems problems={linkProblems} />}
      <div className="grid grid-cols-1 gap-2.5 md:grid-cols-2 xl:grid-cols-[1fr_17rem_21rem_auto]">
        <label className="grid h-14.5 grid-cols-1 content-center gap-0.5 field-box px-3.5 outline-primary -outline-offset-1 focus-within:outline-2 md:h-15.5">
          <span className="text-detail text-muted">Where</span>
          <input
            value={draft.place}
            onChange={(event) => edit({ place: event.target.value })}
            maxLength={MAX_PLACE_LENGTH}
            placeholder="City, area or hotel"
            autoComplete="off"
            className="font-semibold text-base/5 outline-none placeholder:font-normal placeholder:text-muted"
          />
        </label>
        {children}
        <div className="grid grid-cols-3 gap-2.5">
          <GuestFields search={search} />
        </div>
        {draft.childAges.length > 0 && (
          <div className="col-span-full grid grid-cols-2 gap-2.5 sm:grid-cols-[repeat(auto-fill,8.5rem)] md:order-last">
            <AgeFields search={search} />
          </div>
        )}
        <Button type="submit" size="field" className="md:px-6">
          <Search size={18} /> Search stays
        </Button>
      </div>
      {problem && (
        <div className="mt-3">
          <Notice tone="problem">{problem}.</Notice>
        </div>
      )}
    </form>
  );
}

function GuestFields({ search: { draft, edit } }: { search: StaySearch }): ReactNode {
  const { adults, childAges, rooms } = draft;
  return (
    <>
      <CountField
        isBoxed
        label="Rooms"
        min={1}
        max={adults}
        value={rooms}
        onChange={(count) => edit({ rooms: count })}
      />
      <CountField
        isBoxed
        label="Adults"
        min={1}
        max={MAX_SEATED}
        value={adults}
        onChange={(count) => edit({ adults: count, rooms: Math.min(rooms, count) })}
      />
      <CountField
        isBoxed
        label="Children"
        min={0}
        max={MAX_SEATED}
        value={childAges.length}
        onChange={(length) => edit({ childAges: Array.from({ length }, (_, at) => childAges[at]) })}
      />
    </>
  );
}

function AgeFields({ search: { draft, edit } }: { search: StaySearch }): ReactNode {
  const { childAges } = draft;
  return childAges.map((age, at) => (
    <SelectField
      key={at}
      isBoxed
      label={`Age of child ${at + 1}`}
      options={AGES}
      value={String(age ?? "")}
      onChange={(text) => edit({ childAges: childAges.with(at, text ? Number(text) : undefined) })}
    />
  ));
}
