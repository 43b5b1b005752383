import { CABIN_NAMES, type Cabin } from "@flights/core/trip/cabin";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { Caution } from "../../../shared/cards/caution";
import { EstimateBasis } from "../../../shared/cards/price-basis";
import { airlineName } from "../../../shared/journeys/journey";
import { QueryFailure } from "../../../shared/page/query-state";
import { useQueryString } from "../../../shared/page/use-query-string";
import { usePlaces } from "../../../shared/search/use-places";
import { useToday } from "../../../shared/time/today";
import { Skeleton } from "../../../ui/skeleton";
import { Analysis } from "../analysis/analysis";
import { Nothing } from "../analysis/card";
import { type QuoteInputs, quoteQuery, readQuoteLink, stopsOn } from "./quote-inputs";
import { AirlineFields, PlaceFields, RoutingChips } from "./route-fields";
import type { ChosenFlights } from "./routing";
import { DateFields, FareField, TripChoices } from "./trip-fields";
import { type QuoteState, useQuote } from "./use-quote";

/** The calculator for any flights that the traveller describes. Its inputs live in the address. */
export function QuoteCalculator(): ReactNode {
  const [path, navigate] = useLocation();
  const query = useQueryString();
  const today = useToday();
  const { unknown } = usePlaces(stopsOn(readQuoteLink(query, today).inputs));
  const { inputs, problems } = readQuoteLink(query, today, unknown);
  const quote = useQuote(inputs, usePlaces(stopsOn(inputs)).places);

  function onChange(changes: Partial<QuoteInputs>): void {
    navigate(`${path}?${quoteQuery({ ...inputs, ...changes })}`, { replace: true });
  }

  const fields = { inputs, flights: quote.flights, onChange };
  return (
    <>
      <section
        aria-label="Your flights"
        className="grid grid-cols-1 gap-3 rounded-card border bg-card p-4 md:gap-4 md:p-6"
      >
        {problems.length > 0 && (
          <Caution>{`Part of this link could not be used. ${problems.join(" ")}`}</Caution>
        )}
        <TripChoices {...fields} />
        <div>
          <PlaceFields {...fields} />
          <p role="alert" className="text-detail text-poor not-empty:mt-1">
            {quote.problem}
          </p>
        </div>
        <RoutingChips {...fields} routings={quote.routings} />
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
          <AirlineFields {...fields} />
          <DateFields {...fields} />
          <FareField {...fields} />
        </div>
      </section>
      <section
        aria-labelledby="answer"
        className="grid grid-cols-1 gap-4 rounded-card border bg-card p-4 md:p-6"
      >
        <h2 id="answer" className="sr-only">
          Cash or points
        </h2>
        <Answer quote={quote} cabin={inputs.cabin} />
      </section>
    </>
  );
}

function Answer({ quote, cabin }: { quote: QuoteState; cabin: Cabin }): ReactNode {
  const { problem, flights } = quote;
  // The last answer stays, dimmed, until the next arrives, so that the open tab is not lost.
  const last = useRef(quote.answer);
  useEffect(() => {
    last.current = quote.answer ?? last.current;
  });
  const answer = quote.answer ?? last.current;

  if (problem) return <Nothing>No flights available for analysis.</Nothing>;
  if (quote.error) return <QueryFailure query={quote} what="the prices" />;
  if (!answer) {
    return (
      <div role="status" className="grid gap-4">
        <span className="sr-only">Pricing these flights</span>
        <Skeleton className="h-44 rounded-card" />
        <Skeleton className="h-80 rounded-card" />
      </div>
    );
  }
  const isStale = !quote.answer;
  const doubt = !isStale && describeDoubt(flights, cabin);
  return (
    <div inert={isStale} className="grid grid-cols-1 gap-4 transition-opacity inert:opacity-50">
      {doubt && <Caution>{doubt}</Caution>}
      <Analysis subject={answer.subject} fareBasis={<EstimateBasis fare={answer.estimate} />} />
    </div>
  );
}

/** A chart prices any distance and cabin, whether or not the airline really flies it. */
function describeDoubt({ known }: ChosenFlights, cabin: Cabin): string | undefined {
  if (!known) {
    return "These flights are not among those that we list for this route. The charts still price them, so check that the airline flies them.";
  }
  const other = known.option.legs[0]?.segments.find((segment) => segment.cabin !== cabin);
  if (!other) return undefined;
  const name = CABIN_NAMES[cabin].toLowerCase();
  return `${airlineName(other.airline)} does not usually have a ${name} cabin on ${other.from}–${other.to}. These prices assume that it does.`;
}
