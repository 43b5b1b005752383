import { formatCents } from "@flights/core/format/numbers";
import { DAYS_AHEAD } from "@flights/core/reminders/booking-windows";
import { PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import { BOOKABLE_AIRLINES } from "@flights/core/rewards/tables/bookable-airlines";
import { transfersOf } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import type { GuidedProgramme } from "../../../content/rewards/addresses";
import { PROGRAMME_GUIDES } from "../../../content/rewards/programme-guides";
import { PARTNERS_SOURCE } from "../../../content/rewards/sourced-facts";
import { amexCondition } from "../../../content/rewards/valuing";
import { trpc } from "../../../shared/api/trpc";
import { Footnote, GuideSection, PageContents } from "../../../shared/guide/guide-layout";
import { Loaded } from "../../../shared/guide/loaded";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { NameList } from "../name-list";
import { Tips } from "../tips";
import { TransferTable } from "../transfer-table";
import { AccountRules } from "./account-rules";
import { EarningTable } from "./earning-table";
import { RewardTables } from "./reward-tables";
import { SourSpots, SweetSpots } from "./spot-lists";

const SECTIONS = {
  spending: "Spending",
  "sweet-spots": "Sweet spots",
  tables: "Tables",
  pitfalls: "Pitfalls",
  earning: "Earning",
  partners: "Partners",
  rules: "Rules and fees",
};

/** The few figures that sum a programme up, for the navy band. */
export function ProgrammeFigures({ id }: { id: ProgrammeId }): ReactNode {
  const figures = {
    "a point, by default": formatCents(PROGRAMMES[id].defaultValueCents),
    airlines: BOOKABLE_AIRLINES[id].length,
    "days ahead to book": DAYS_AHEAD[id],
  };
  return (
    <ul aria-label="At a glance" className="flex shrink-0 gap-7">
      {Object.entries(figures)
        .filter(([, figure]) => figure !== undefined)
        .map(([name, figure]) => (
          <li key={name} className="text-detail text-on-navy">
            <span className="block font-bold text-accent text-price">{figure}</span> {name}
          </li>
        ))}
    </ul>
  );
}

export function ProgrammeGuide({ id }: { id: GuidedProgramme }): ReactNode {
  const ratios = useTransfers();
  const { spending, earning, pitfalls } = PROGRAMME_GUIDES[id];
  const { pointsName } = PROGRAMMES[id];
  return (
    <Loaded query={trpc.guide.programme.useQuery({ id })}>
      {(guide) => (
        <>
          <PageContents sections={SECTIONS} />
          <GuideSection id="spending" title={`Spending ${pointsName}`}>
            <Tips tips={spending} />
          </GuideSection>
          <GuideSection
            id="sweet-spots"
            title={SECTIONS["sweet-spots"]}
            note="Found by pricing every year-round nonstop that we know from the five biggest capitals. Prices are one way for one adult, before taxes. Choose a route to search it."
          >
            <SweetSpots spots={guide.sweetSpots} />
            <Footnote>
              A chart price does not mean that a seat is available. We measure great-circle miles,
              and a programme's own figure can differ by a few.{" "}
              {id === "QFF" && amexCondition(ratios)}
            </Footnote>
          </GuideSection>
          <GuideSection
            id="tables"
            title="The tables"
            note="One way for one traveller, before taxes. Children pay the same. These were read from others' transcriptions, so confirm a price before you act on it."
          >
            <RewardTables {...guide.tables} />
          </GuideSection>
          <GuideSection id="pitfalls" title={SECTIONS.pitfalls}>
            <Tips tips={pitfalls} caution />
            <SourSpots spots={guide.sweetSpots} />
          </GuideSection>
          <GuideSection id="earning" title={`Earning ${pointsName}`}>
            <Tips tips={earning} />
            <EarningTable routes={guide.earning} />
            <TransferTable
              rules={transfersOf(ratios).filter(({ from, to }) => from === id || to === id)}
            />
          </GuideSection>
          <GuideSection id="partners" title="Airlines that it books">
            <NameList title="Priced in our searches" names={guide.partners.priced} />
            <NameList
              title="No price here"
              note="The programme books these, at prices that it does not publish or that we do not hold."
              names={guide.partners.unpriced}
            />
            <Footnote>
              Some partnerships cover selected routes only. Source: {PARTNERS_SOURCE}.
            </Footnote>
          </GuideSection>
          <GuideSection id="rules" title={SECTIONS.rules}>
            <AccountRules id={id} />
          </GuideSection>
        </>
      )}
    </Loaded>
  );
}
