import { formatDate } from "@flights/core/format/dates";
import { countOf } from "@flights/core/format/words";
import { convert } from "@flights/core/money/exchange";
import { parseFare } from "@flights/core/money/parse-fare";
import { MAX_SEATED } from "@flights/core/trip/limits";
import type { ReactNode } from "react";
import { useMoney, useRates } from "../../../shared/currency/use-money";
import { CABIN_CHOICES } from "../../../shared/search/cabin-choices";
import { readTypedDate } from "../../../shared/search/typed-date";
import { useToday } from "../../../shared/time/today";
import type { Choice } from "../../../ui/choice";
import { SegmentedControl } from "../../../ui/segmented-control";
import { Select } from "../../../ui/select";
import { TypedField } from "../../../ui/typed-field";
import type { QuoteInputs } from "./quote-inputs";

interface TripFieldsProps {
  inputs: QuoteInputs;
  onChange: (changes: Partial<QuoteInputs>) => void;
}

function counts(min: number, max: number, one: string, many?: string): Choice<string>[] {
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: String(min + index),
    label: countOf(min + index, one, many),
  }));
}

export function TripChoices({ inputs, onChange }: TripFieldsProps): ReactNode {
  const { oneWay, cabin, adults, children } = inputs;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <SegmentedControl
        label="Trip type"
        options={[
          { value: "return", label: "Round Trip" },
          { value: "oneway", label: "One Way" },
        ]}
        value={oneWay ? "oneway" : "return"}
        onChange={(type) => onChange({ oneWay: type === "oneway" })}
        className="max-sm:w-full"
      />
      <Select
        label="Cabin"
        variant="ghost"
        options={CABIN_CHOICES}
        value={cabin}
        onChange={(chosen) => onChange({ cabin: chosen })}
      />
      <Select
        label="Adults"
        variant="ghost"
        options={counts(1, MAX_SEATED - children, "adult")}
        value={String(adults)}
        onChange={(count) => onChange({ adults: Number(count) })}
      />
      <Select
        label="Children"
        variant="ghost"
        options={counts(0, MAX_SEATED - adults, "child", "children")}
        value={String(children)}
        onChange={(count) => onChange({ children: Number(count) })}
      />
    </div>
  );
}

export function DateFields({ inputs, onChange }: TripFieldsProps): ReactNode {
  const today = useToday();
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-3">
      <TypedField
        label="Depart"
        value={formatDate(inputs.date)}
        parse={(text) => readTypedDate(text, today, today)}
        onRead={(date) => date && onChange({ date })}
      />
      {!inputs.oneWay && (
        <TypedField
          label="Return"
          value={formatDate(inputs.returnDate)}
          parse={(text) => readTypedDate(text, inputs.date, today)}
          onRead={(returnDate) => returnDate && onChange({ returnDate })}
        />
      )}
    </div>
  );
}

export function FareField({ inputs, onChange }: TripFieldsProps): ReactNode {
  const money = useMoney();
  const rates = useRates();
  const seats = inputs.adults + inputs.children;
  const name = inputs.cabin === "economy" ? "Cash fare" : "Fare, or the most you would pay";
  return (
    <div className="flex items-start gap-3">
      <TypedField
        label={`${name} (${money.currency})`}
        placeholder="Blank for our estimate"
        inputMode="decimal"
        value={inputs.fare ? money.format(inputs.fare) : ""}
        parse={(text) => parseFare(text, money.currency)}
        onRead={(fare) => onChange({ fare: fare && convert(fare, "AUD", rates) })}
        className="min-w-0 flex-1 [&_label]:whitespace-nowrap"
      />
      {seats > 1 && (
        <SegmentedControl
          label="The fare covers"
          options={[
            { value: "all", label: "Total" },
            { value: "each", label: "Each" },
          ]}
          value={inputs.fareIsEach ? "each" : "all"}
          onChange={(covers) => onChange({ fareIsEach: covers === "each" })}
          className="mt-5 md:mt-5.5"
        />
      )}
    </div>
  );
}
