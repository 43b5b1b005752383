import { AIRLINES } from "@flights/core/airlines/airlines";
import { listOf } from "@flights/core/format/words";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { airlineName } from "../../../shared/journeys/journey";
import { PlaceField } from "../../../shared/search/place-field";
import { Button } from "../../../ui/button";
import { SelectField } from "../../../ui/select-field";
import { Chips } from "../chips";
import { MAX_CONNECTIONS, type QuoteInputs, type Routing } from "./quote-inputs";
import type { ChosenFlights, KnownRouting } from "./routing";

const AIRLINE_CHOICES = AIRLINES.map(({ code, name }) => ({ value: code, label: name })).sort(
  (a, b) => a.label.localeCompare(b.label, "en"),
);

const USUAL_FLIGHTS: Routing = { via: [], airlines: [] };

export interface FlightFieldsProps {
  inputs: QuoteInputs;
  flights: ChosenFlights;
  onChange: (changes: Partial<QuoteInputs>) => void;
}

/** From, to and the connections between, with a blank one to add another. */
export function PlaceFields({ inputs, flights, onChange }: FlightFieldsProps): ReactNode {
  const { via, airlines } = flights;
  const slots = Array.from(
    { length: Math.min(via.length + 1, MAX_CONNECTIONS) },
    (_, slot) => slot,
  );
  return (
    <div className="grid field-box max-md:divide-y md:auto-cols-fr md:grid-flow-col md:divide-x">
      <PlaceField
        label="From"
        code={inputs.from}
        isFirst
        onChange={(from) => onChange({ ...USUAL_FLIGHTS, from })}
      />
      {slots.map((slot) => (
        <div key={slot} className="relative min-w-0 [--end:48px]">
          <PlaceField
            label="Via"
            scope={`Connection ${slot + 1}`}
            placeholder="Add a connection"
            code={via[slot] ?? ""}
            onChange={(code) => onChange({ via: via.toSpliced(slot, 1, code), airlines })}
          />
          {via[slot] && (
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove the connection at ${via[slot]}`}
              onClick={() =>
                onChange({ via: via.toSpliced(slot, 1), airlines: airlines.toSpliced(slot + 1, 1) })
              }
              className="absolute top-1/2 right-1.5 -translate-y-1/2"
            >
              <X size={16} />
            </Button>
          )}
        </div>
      ))}
      <PlaceField
        label="To"
        code={inputs.to}
        onChange={(to) => onChange({ ...USUAL_FLIGHTS, to })}
      />
    </div>
  );
}

export function RoutingChips(props: FlightFieldsProps & { routings: KnownRouting[] }): ReactNode {
  const { flights, routings, onChange } = props;
  if (routings.length === 0) return null;
  const label = "Airlines that fly this route";
  return (
    <div className="grid grid-cols-1 gap-1">
      <p aria-hidden className="font-medium text-detail text-muted">
        {label}
      </p>
      <Chips
        label={label}
        chips={routings.map(({ id, via, airlines }) => ({
          value: id,
          title: listOf([...new Set(airlines)].map((code) => airlineName(code))),
          detail: via.length > 0 ? `via ${listOf(via)}` : "Direct",
        }))}
        value={flights.known?.id}
        onChange={(id) => {
          const { via, airlines } = routings.find((one) => one.id === id) ?? USUAL_FLIGHTS;
          onChange({ via, airlines });
        }}
      />
    </div>
  );
}

export function AirlineFields({ flights, onChange }: FlightFieldsProps): ReactNode {
  const { via, airlines, legs } = flights;
  return legs[0]?.segments.map(({ from, to, airline }, index) => (
    <SelectField
      key={`${from}-${to}`}
      label={via.length > 0 ? `Airline, ${from}–${to}` : "Airline"}
      options={AIRLINE_CHOICES}
      value={airline}
      onChange={(chosen) => onChange({ via, airlines: airlines.with(index, chosen) })}
    />
  ));
}
