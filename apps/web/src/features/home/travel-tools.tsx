import {
  ArrowRight,
  Banknote,
  Bell,
  Calculator,
  Coins,
  Earth,
  type LucideIcon,
  ReceiptText,
  Route,
  Stamp,
  Users,
  WalletMinimal,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { CurrencySelect } from "../../shared/currency/currency-select";
import { setTripType } from "../../shared/search/edit-search";
import type { Search } from "../../shared/search/search-url";
import { openWallet } from "../../shared/wallet/wallet-dialog-state";
import { Button, buttonClass } from "../../ui/button";
import { toast } from "../../ui/toast";
import { InfoCard } from "./info-card";
import type { StartSearch } from "./overview";

interface Tool {
  icon: LucideIcon;
  title: string;
  text: string;
  action: string;
  run: (startSearch: StartSearch) => void;
}

function withRewards(search: Search): Search {
  return { ...search, rewards: true };
}

const TOOLS: Tool[] = [
  {
    icon: Coins,
    title: "Cash or points",
    text: "One verdict for your trip: pay cash, use points, or book through a partner.",
    action: "Search a trip",
    run: (startSearch) => startSearch(withRewards),
  },
  {
    icon: Users,
    title: "Household planner",
    text: "Not enough points for everyone? See the cheapest way to seat the whole party.",
    action: "Plan for your party",
    run: (startSearch) => {
      startSearch(withRewards);
      toast("Add your balances, then search", "The plans appear under the verdict.");
    },
  },
  {
    icon: Route,
    title: "Multi-city trips",
    text: "Search up to six flights, choose one for each leg and keep a running total.",
    action: "Plan the legs",
    run: (startSearch) => startSearch((search) => setTripType(search, "multi")),
  },
  {
    icon: WalletMinimal,
    title: "Points balances",
    text: "Enter what you hold, and the verdict ranks the rewards that you can afford.",
    action: "Enter your points",
    run: openWallet,
  },
  {
    icon: ReceiptText,
    title: "Check a fare found elsewhere",
    text: "Seen a sale? Search the trip, then type in that fare to get the verdict on it.",
    action: "Check a fare",
    run: (startSearch) => {
      startSearch(withRewards);
      toast("Search the trip first", "Then type your fare into the box under the verdict.");
    },
  },
  {
    icon: Stamp,
    title: "Layover visa check",
    text: "See whether an Australian passport lets you leave the airport on a long layover.",
    action: "Turn on the check",
    run: (startSearch) => startSearch((search) => ({ ...search, dayVisa: true })),
  },
];

const TOOL_PAGES = [
  {
    icon: Bell,
    title: "Price Alerts",
    text: "Hear when a fare drops to your target, reward seats appear or bookings open.",
    action: "Set an alert",
    href: "/alerts",
  },
  {
    icon: Calculator,
    title: "Points Calculator",
    text: "Value your points on any route, airline and fare, and see what a transfer gives.",
    action: "Open the calculator",
    href: "/rewards/tools",
  },
  {
    icon: Earth,
    title: "Where can our points take us?",
    text: "A map of everywhere that your balances can fly the whole party, in any cabin.",
    action: "Explore the map",
    href: "/rewards/explore",
  },
];

export function TravelTools({ startSearch }: { startSearch: StartSearch }): ReactNode {
  return (
    // In rows of three, a card left over would stand alone, so the last four then go in pairs.
    <ul className="grid gap-4 md:grid-cols-2 lg:grid-cols-6 lg:*:col-span-2 lg:has-[>:nth-child(3n+1):last-child]:*:nth-last-[-n+4]:col-span-3">
      {TOOLS.map(({ action, run, ...tool }) => (
        <InfoCard key={tool.title} {...tool}>
          <Button variant="link" onClick={() => run(startSearch)}>
            {action} <ArrowRight size={15} />
          </Button>
        </InfoCard>
      ))}
      {TOOL_PAGES.map(({ action, href, ...tool }) => (
        <InfoCard key={tool.title} {...tool}>
          <Link href={href} className={buttonClass({ variant: "link" })}>
            {action} <ArrowRight size={15} />
          </Link>
        </InfoCard>
      ))}
      <InfoCard
        icon={Banknote}
        title="Your currency"
        text="Show fares and taxes in any of six currencies, at dated exchange rates."
      >
        <CurrencySelect />
      </InfoCard>
    </ul>
  );
}
