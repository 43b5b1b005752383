import { formatMonthYear } from "@flights/core/format/dates";
import type { Cabin } from "@flights/core/trip/cabin";
import { Armchair, CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { CABIN_CHOICES } from "../../shared/search/cabin-choices";
import { LinkProblems } from "../../shared/search/link-problems";
import { PlaceField } from "../../shared/search/place-field";
import { useToday } from "../../shared/time/today";
import type { Choice } from "../../ui/choice";
import { Select } from "../../ui/select";
import { Switch } from "../../ui/switch";
import { monthsFrom } from "./deal-filters";
import type { DealChoices } from "./use-deal-filters";

const CABIN_FILTERS: Choice<Cabin | "">[] = [{ value: "", label: "Any cabin" }, ...CABIN_CHOICES];

export function FilterBar({ filters, problems, home, choose }: DealChoices): ReactNode {
  const months = monthsFrom(useToday()).map((month) => ({
    value: month,
    label: formatMonthYear(`${month}-01`),
  }));
  return (
    <section aria-label="Filter deals" className="rounded-card border bg-card p-4 md:px-6">
      {problems.length > 0 && <LinkProblems problems={problems} />}
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-2">
        <PlaceField
          label="Home airport"
          placeholder="Every airport"
          code={filters.origin ?? ""}
          onChange={(origin) => choose({ origin })}
          className="w-full field-box md:mr-2 md:w-72"
        />
        <Select
          label="Cabin"
          variant="outline"
          icon={<Armchair size={16} />}
          options={CABIN_FILTERS}
          value={filters.cabin ?? ""}
          onChange={(cabin) => choose({ cabin: cabin || undefined })}
          className="max-md:grow"
        />
        <Select
          label="Month of departure"
          variant="outline"
          icon={<CalendarDays size={16} />}
          options={[{ value: "", label: "Any month" }, ...months]}
          value={filters.month ?? ""}
          onChange={(month) => choose({ month: month || undefined })}
          className="max-md:grow md:mr-auto"
        />
        <Switch
          label="From every airport"
          checked={!filters.origin}
          onCheckedChange={(isOn) => choose({ origin: isOn ? undefined : home })}
        />
      </div>
    </section>
  );
}
