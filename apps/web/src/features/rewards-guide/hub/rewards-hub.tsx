import { transfersOf } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { VALUING_TIPS } from "../../../content/rewards/valuing";
import { trpc } from "../../../shared/api/trpc";
import { GuideSection } from "../../../shared/guide/guide-layout";
import { Loaded } from "../../../shared/guide/loaded";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { AirlineMatrix } from "../airline-matrix";
import { Tips } from "../tips";
import { TransferTable } from "../transfer-table";
import { PageCards } from "./page-cards";
import { ProgrammeTable } from "./programme-table";
import { WorkedExample } from "./worked-example";

export function RewardsHub(): ReactNode {
  const ratios = useTransfers();
  return (
    <Loaded query={trpc.guide.overview.useQuery()}>
      {({ examples, airlines }) => (
        <>
          <GuideSection
            id="value"
            title="How we value points"
            note="A point is worth the fare that it saves you, less the taxes that you still pay, divided by the points spent. Every verdict sets that against what a point is worth to you."
          >
            <WorkedExample examples={examples} />
            <Tips tips={VALUING_TIPS} />
          </GuideSection>
          <GuideSection id="guides" title="Guides and tools">
            <PageCards />
          </GuideSection>
          <GuideSection
            id="programmes"
            title="The programmes compared"
            note="Australians collect the first two directly. The rest matter when they book the same flight for less."
          >
            <ProgrammeTable />
          </GuideSection>
          <GuideSection
            id="airlines"
            title="Who books which airline"
            note="Start from the airline that you want to fly, and read across for the points that can book it."
          >
            <AirlineMatrix airlines={airlines} />
          </GuideSection>
          <GuideSection
            id="transfers"
            title="Moving points"
            note="We list only the rates that we could confirm. Other cards and supermarket schemes transfer too."
          >
            <TransferTable rules={transfersOf(ratios)} />
          </GuideSection>
        </>
      )}
    </Loaded>
  );
}
