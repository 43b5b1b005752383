import { describeStops } from "@flights/core/directory/describe-ways";
import { LONG_HAUL_DESTINATIONS, LONG_HAUL_HOMES } from "@flights/core/directory/long-haul-cities";
import { formatDuration } from "@flights/core/format/dates";
import { formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import type { Quote } from "@flights/core/rewards/quote";
import { CABIN_NAMES, type Cabin } from "@flights/core/trip/cabin";
import { describeTaxes } from "@flights/core/verdict/describe-plan";
import { keepPreviousData } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { trpc } from "../../../shared/api/trpc";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { useMoney } from "../../../shared/currency/use-money";
import { Footnote, GuideSection } from "../../../shared/guide/guide-layout";
import { QueryState } from "../../../shared/page/query-state";
import { buttonClass } from "../../../ui/button";
import type { Choice } from "../../../ui/choice";
import { Dash, DataTable, Detail } from "../../../ui/data-table";
import { SelectField } from "../../../ui/select-field";
import { Card } from "../card";
import { routeLink } from "../links";
import type { Places } from "../place-data";
import { WaySummary } from "../way-summary";

interface Comparison {
  from: keyof typeof LONG_HAUL_HOMES;
  to: keyof typeof LONG_HAUL_DESTINATIONS;
  cabin: Cabin;
}

export const FIRST_COMPARISON: Comparison = { from: "SYD", to: "LON", cabin: "economy" };

const COLUMNS = [
  "Airline",
  "Typical time",
  "Qantas points",
  "Velocity points",
  "Fewest with a partner",
];

function choicesOf<Code extends string>(names: Record<Code, string>): Choice<Code>[] {
  return (Object.keys(names) as Code[]).map((value) => ({ value, label: names[value] }));
}

export function WaysCompared(): ReactNode {
  const [chosen, setChosen] = useState(FIRST_COMPARISON);
  const query = trpc.places.ways.useQuery(chosen, { placeholderData: keepPreviousData });
  const guide = routeLink(LONG_HAUL_HOMES[chosen.from], LONG_HAUL_DESTINATIONS[chosen.to]);
  const choose = (change: Partial<Comparison>): void => setChosen({ ...chosen, ...change });
  return (
    <GuideSection
      id="ways"
      title="Ways to Europe and the Americas"
      note="Up to ten airlines' most direct ways on one ticket, quickest first, with points for one adult, one way."
    >
      <Card flush>
        <div className="grid grid-cols-2 items-end gap-3 border-b p-4 md:grid-cols-[repeat(3,12rem)_1fr] md:p-5">
          <SelectField
            label="Home airport"
            options={choicesOf(LONG_HAUL_HOMES)}
            value={chosen.from}
            onChange={(from) => choose({ from })}
          />
          <SelectField
            label="Destination"
            options={choicesOf(LONG_HAUL_DESTINATIONS)}
            value={chosen.to}
            onChange={(to) => choose({ to })}
          />
          <SelectField
            label="Cabin"
            options={choicesOf(CABIN_NAMES)}
            value={chosen.cabin}
            onChange={(cabin) => choose({ cabin })}
          />
          <Link
            href={guide.href}
            className={buttonClass({ variant: "link", className: "mb-2.5 justify-self-end" })}
          >
            Route guide <ArrowRight size={15} />
          </Link>
        </div>
        {query.data ? (
          <div aria-busy={query.isPlaceholderData} className="aria-busy:opacity-60">
            <WaysTable ways={query.data} />
          </div>
        ) : (
          <div className="p-4 md:p-5">
            <QueryState query={query} what="these routes" className="h-64" />
          </div>
        )}
      </Card>
      <Footnote>
        A dash means that we hold no fixed price. We hold no timetables, so a real connection may be
        much longer. Taxes are estimates, a price does not mean that a seat is available, and
        different programmes' points are not worth the same.
      </Footnote>
    </GuideSection>
  );
}

function WaysTable({ ways }: { ways: Places["ways"] }): ReactNode {
  if (ways.length === 0) {
    return (
      <p className="p-8 text-center text-muted">
        We know of no airline that sells this cabin all the way.
      </p>
    );
  }
  const rows = ways.map((way) => {
    const byPoints = way.quotes.toSorted((a, b) => a.points - b.points);
    const cells = [
      <WaySummary key="way" way={way} />,
      <>
        {formatDuration(way.durationMins)} <Detail>{describeStops(way.stops)}</Detail>
      </>,
      <Price key="qantas" quote={byPoints.find(({ programme }) => programme === "QFF")} />,
      <Price key="velocity" quote={byPoints.find(({ programme }) => programme === "VELOCITY")} />,
      <Price
        key="partner"
        quote={byPoints.find(({ programme }) => PROGRAMMES[programme].role === "partner")}
      />,
    ];
    return { key: `${way.airlines} ${way.limit}`, cells };
  });
  return <DataTable label="Ways compared" columns={COLUMNS} rows={rows} align="left" />;
}

function Price({ quote }: { quote: Quote | undefined }): ReactNode {
  const money = useMoney();
  if (!quote) return <Dash meaning="No price" />;
  const { role, shortName } = PROGRAMMES[quote.programme];
  return (
    <>
      <strong className="font-semibold">{formatPointsRange(quote.points, quote.pointsMax)}</strong>
      {role === "partner" && ` ${shortName}`}
      <Detail>
        + taxes {describeTaxes(quote, money)}{" "}
        <span className="ml-1 max-lg:ml-0 max-lg:block">
          <PointsBasis quotes={[quote]} />
        </span>
      </Detail>
    </>
  );
}
