import { valueEarnings } from "@flights/core/calculator/earning-values";
import { earnOn } from "@flights/core/earning/earn";
import { scaleMoney } from "@flights/core/money/money";
import { shareFare } from "@flights/core/planner/cash-fares";
import { seatedCount } from "@flights/core/trip/party";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useVerdict } from "../../../shared/plans/use-verdict";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { Tabs } from "../../../ui/tabs";
import { Earnings } from "./earnings";
import { MyPoints } from "./my-points";
import { Redemptions } from "./redemptions";
import { type Steps, StepsDialog } from "./steps-dialog";
import { StrategyBox } from "./strategy-box";
import type { Subject } from "./subject";

const TABS = [
  { id: "analysis", label: "Flight Analysis" },
  { id: "redemptions", label: "Redemptions" },
  { id: "points", label: "My Points" },
] as const;

type TabId = (typeof TABS)[number]["id"];

interface AnalysisProps {
  subject: Subject;
  /** The label for the fare that points are measured against, unless the traveller typed it. */
  fareBasis: ReactNode;
}

/** The calculator's answer for one set of flights: the strategy, and three tabs of working. */
export function Analysis({ subject, fareBasis }: AnalysisProps): ReactNode {
  const { trip, legs, places, ownFare, fare, offers, peak } = subject;
  const wallet = useWallet();
  const [tab, setTab] = useState<TabId>("analysis");
  const [steps, setSteps] = useState<Steps>();
  const pointsPanel = useRef<HTMLDivElement>(null);

  const domestic = [trip.from, trip.to].every((code) => places[code]?.countryCode === "AU");
  const household = { party: trip, cash: shareFare(fare, trip, domestic) };
  const verdict = useVerdict({ fare, offers, peak, wallet, household });
  // Earning is quoted for the cheapest fare type, so an estimate's low end is the one to use.
  const farePerPerson = scaleMoney(ownFare.low, 1 / seatedCount(trip));
  const earned = earnOn({ legs, places, farePerPerson, wallet });
  const earnings = valueEarnings(earned, farePerPerson, wallet);

  function editBalances(): void {
    flushSync(() => setTab("points"));
    pointsPanel.current?.focus();
  }

  const panels: Record<TabId, ReactNode> = {
    analysis: <Earnings subject={subject} earnings={earnings} farePerPerson={farePerPerson} />,
    redemptions: (
      <Redemptions
        subject={subject}
        onUse={(plan) => setSteps({ plan })}
        onEditBalances={editBalances}
      />
    ),
    points: <MyPoints />,
  };
  return (
    <div data-personal className="grid grid-cols-1 gap-2">
      <StrategyBox
        verdict={verdict}
        bestEarning={earnings[0]}
        subject={subject}
        fareBasis={fareBasis}
        onUse={(plan) => setSteps({ plan, bookings: verdict.split?.household.bookings })}
        onEditBalances={editBalances}
      />
      <Tabs label="Calculator" tabs={TABS} open={tab} onOpen={setTab} listClassName="mb-4">
        {tab !== "points" && panels[tab]}
        {/* The editor stays mounted, so that a half-typed balance outlives a change of tab. */}
        <div ref={pointsPanel} hidden={tab !== "points"} tabIndex={-1} className="outline-none">
          {panels.points}
        </div>
      </Tabs>
      <StepsDialog steps={steps} trip={trip} onClose={() => setSteps(undefined)} />
    </div>
  );
}
