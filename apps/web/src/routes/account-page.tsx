import type { ReactNode } from "react";
import { DataSection } from "../features/account/data-section";
import { FactorsSection } from "../features/account/factors-section";
import { SessionsSection } from "../features/account/sessions-section";
import { SignInSection } from "../features/account/sign-in-section";
import { SsoOutcome } from "../features/account/sso-rows";
import { TravelSection } from "../features/account/travel-section";
import { WalletBar } from "../features/wallet/wallet-bar";
import { PageHeader } from "../shared/page/page-header";
import { usePageDetails } from "../shared/page/use-page-details";
import { RequireSession } from "../shared/session/require-session";

const TITLE = "Your account";
const LEAD = "Your points, how you travel and how you sign in.";

export function AccountPage(): ReactNode {
  usePageDetails({ title: `${TITLE} · Flights`, description: LEAD, noIndex: true });
  return (
    <RequireSession>
      <PageHeader title={TITLE} lead={LEAD} />
      <div className="page-width grid grid-cols-1 gap-8 pt-4 md:pt-6">
        <SsoOutcome />
        <WalletBar />
        <TravelSection />
        <SignInSection />
        <FactorsSection />
        <SessionsSection />
        <DataSection />
      </div>
    </RequireSession>
  );
}
