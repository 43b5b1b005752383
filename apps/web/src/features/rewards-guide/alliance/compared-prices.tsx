import { formatPoints, formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import { CABIN_NAMES, type Cabin } from "@flights/core/trip/cabin";
import { type ReactNode, useState } from "react";
import { amexCondition } from "../../../content/rewards/valuing";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { Footnote, GuideCard } from "../../../shared/guide/guide-layout";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { Dash, DataTable, Detail } from "../../../ui/data-table";
import { SegmentedControl } from "../../../ui/segmented-control";
import type { AllianceGuide } from "../guide-data";
import { airlineOf, FlightLink } from "../links";

type Compared = AllianceGuide["compared"][number];

const CABIN_CHOICES = (["economy", "business"] as const).map((value) => ({
  value,
  label: CABIN_NAMES[value],
}));

/** The same flights in each programme that prices any of them. */
export function ComparedPrices({ guide }: { guide: AllianceGuide }): ReactNode {
  const ratios = useTransfers();
  const [cabin, setCabin] = useState<Cabin>("economy");
  const programmes = guide.programmes.map(({ programme }) => programme);
  return (
    <>
      <GuideCard
        title="One way, for one adult, before taxes"
        aside={
          <SegmentedControl
            label="Cabin"
            options={CABIN_CHOICES}
            value={cabin}
            onChange={setCabin}
          />
        }
      >
        <DataTable
          label={`${CABIN_NAMES[cabin]} prices in each programme`}
          columns={["Flight", ...programmes.map((id) => PROGRAMMES[id].shortName)]}
          rows={guide.compared
            .filter(({ flight }) => flight.cabin === cabin)
            .map(({ flight, prices }) => ({
              key: flight.airline + flight.to,
              cells: [
                <>
                  <FlightLink flight={flight} />
                  <Detail>{airlineOf(flight)}</Detail>
                </>,
                ...programmes.map((id) => <Price key={id} id={id} prices={prices} />),
              ],
            }))}
        />
        <p className="flex flex-wrap gap-x-5 gap-y-3 border-t px-4 py-3 md:px-5">
          {guide.programmes.map((table) => (
            <BasisLabel
              key={table.programme}
              evidence={table}
              of={PROGRAMMES[table.programme].shortName}
            />
          ))}
        </p>
      </GuideCard>
      <Footnote>
        Each programme's points are a different currency, so under a price is what it takes from
        Amex, where Amex transfers. {programmes.includes("QFF") && amexCondition(ratios)} A dash
        means that we hold no price. Choose a flight to see its taxes.
      </Footnote>
    </>
  );
}

function Price({ id, prices }: { id: ProgrammeId; prices: Compared["prices"] }): ReactNode {
  const price = prices[id];
  if (!price) return <Dash meaning="No price" />;
  const { points, pointsMax, amexPoints } = price;
  const fromAmex = Object.values(prices).flatMap((each) => each.amexPoints ?? []);
  const isFewest = fromAmex.length > 1 && amexPoints === Math.min(...fromAmex);
  return (
    <>
      {formatPointsRange(points, pointsMax)}
      {amexPoints && (
        <Detail>
          <span className={isFewest ? "font-semibold text-good" : undefined}>
            {isFewest && "Best: "}
            {formatPoints(amexPoints)} Amex
          </span>
        </Detail>
      )}
    </>
  );
}
