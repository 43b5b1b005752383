import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import type { Choice } from "../../ui/choice";
import { SegmentedControl } from "../../ui/segmented-control";
import { Select } from "../../ui/select";
import { Switch } from "../../ui/switch";
import { CABIN_CHOICES } from "./cabin-choices";
import { setTripType } from "./edit-search";
import type { Search } from "./search-url";

const TRIP_TYPES: Choice<Search["type"]>[] = [
  { value: "return", label: "Round Trip" },
  { value: "oneway", label: "One Way" },
  { value: "multi", label: "Multi-City" },
];

interface TripOptionsProps {
  search: Search;
  onEdit: (edit: (search: Search) => Search) => void;
  offersMultiCity?: boolean;
}

/** The row above a form's fields: the kind of trip, the cabin, and whether it may stop. */
export function TripOptions({ search, onEdit, offersMultiCity }: TripOptionsProps): ReactNode {
  return (
    <div className="mb-2.5 flex flex-wrap items-center gap-x-3.5 gap-y-1 md:mb-3.5">
      <SegmentedControl
        label="Trip type"
        options={TRIP_TYPES.filter(({ value }) => offersMultiCity || value !== "multi")}
        value={search.type}
        onChange={(type) => onEdit((latest) => setTripType(latest, type))}
        className="max-sm:w-full"
      />
      <Select
        label="Cabin"
        variant="ghost"
        icon={<Armchair size={16} />}
        options={CABIN_CHOICES}
        value={search.cabin}
        onChange={(cabin) => onEdit((latest) => ({ ...latest, cabin }))}
        className="mr-auto"
      />
      <Switch
        label="Direct only"
        checked={search.directOnly}
        onCheckedChange={(directOnly) => onEdit((latest) => ({ ...latest, directOnly }))}
      />
    </div>
  );
}
