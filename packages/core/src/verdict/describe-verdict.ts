import type { MoneyFormat } from "../format/money";
import { formatCents } from "../format/numbers";
import { listOf } from "../format/words";
import { audCents, scaleRange } from "../money/money";
import { describeCovered, partySize } from "../planner/describe-household";
import { PROGRAMMES } from "../rewards/programmes";
import { describeMissing, describePrice, describeTransfers, describeWorth } from "./describe-plan";
import type { ValuedPlan } from "./reward-plan";
import type { Split } from "./split";
import type { Caveat, Verdict } from "./verdict";

export interface VerdictWords {
  headline: string;
  /** A sentence in three pieces, so that a page can stress the figure in the middle. */
  detail: [before: string, figure: string, after: string];
}

const PAY_CASH = "Pay cash.";

const CAVEATS: Record<Caveat, string> = {
  distance_only: " We know of no such flight, so this is priced by distance alone.",
  extra_stop: " The reward has an extra stop.",
  mixed_cabin: " Part of the reward is in a lower cabin.",
};

/** The verdict in plain words. */
export function describeVerdict(verdict: Verdict, money: MoneyFormat): VerdictWords {
  const {
    headline,
    detail: [before, figure, after],
  } = describeCall(verdict, money);
  const caveats = verdict.caveats.map((caveat) => CAVEATS[caveat]).join("");
  return {
    headline,
    detail: [
      before,
      figure,
      after +
        (verdict.split ? describeSplit(verdict.split, verdict.call === "points", money) : "") +
        caveats,
    ],
  };
}

function describeCall(verdict: Verdict, money: MoneyFormat): VerdictWords {
  const { lead } = verdict;
  if (!lead) {
    const which = verdict.skipsOffers ? "your active programmes" : "the programmes that we price";
    const reason = `None of ${which} books this whole trip in this cabin.`;
    return { headline: PAY_CASH, detail: [reason, "", ""] };
  }
  if (verdict.call === "cash" && verdict.fare.kind !== "estimate" && lead.valuation.cents <= 0) {
    return { headline: PAY_CASH, detail: ["A reward's taxes alone would match the fare.", "", ""] };
  }
  if (lead.plan.funding.status === "short") return describeShortfall(verdict, lead, money);
  switch (verdict.call) {
    case "break_even":
      return describeBreakEven(verdict, lead, money);
    case "cash":
      return describeLoss(lead);
    case "close":
      return describeCloseCall(verdict, lead, money);
    case "points":
      return describeWin(verdict, lead, money);
  }
}

function describeSplit({ household, share }: Split, named: boolean, money: MoneyFormat): string {
  if (share === 1) return " The seats are shared between programmes.";
  const fares = `${money.formatRange(household.fares)} in fares for the rest.`;
  return named
    ? ` That leaves ${fares}`
    : ` Points would cover ${describeCovered(household)}, leaving ${fares}`;
}

/** Transferred or mixed points have no one value that the traveller set, only a cost. */
function yardstick({ plan }: ValuedPlan): string {
  const own = plan.quotes.length === 1 && plan.funding.status !== "transfer";
  return `(${own ? "you value them at" : "they cost you"} ${formatCents(plan.valueCents)})`;
}

/** Ends a sentence, adding what has to be true or be done first. */
function conditions({ plan }: ValuedPlan): string {
  const missing = describeMissing(plan, "unknown");
  const transfers = plan.funding.needs.filter((need) => need.status === "transfer");
  return [
    missing ? `, if you have ${missing}.` : ".",
    transfers.length > 0
      ? ` You would transfer ${listOf(transfers.map((need) => `${describeTransfers(need)} to ${PROGRAMMES[need.programme].brand}`))}.`
      : "",
    plan.fundsLowPricesOnly ? " Your balance covers only the lower prices." : "",
  ].join("");
}

function describeShortfall(verdict: Verdict, lead: ValuedPlan, money: MoneyFormat): VerdictWords {
  const { plan, valuation } = lead;
  const otherwise =
    verdict.fare.kind === "estimate"
      ? `With enough, points would need a fare above ${money.formatRange(valuation.breakEven)} to win.`
      : `Points would be worth ${describeWorth(valuation)} each ${yardstick(lead)}.`;
  if (plan.funding.needs.some((need) => need.status === "short" && need.balance === undefined)) {
    const opening = verdict.skipsOffers
      ? "With your active programmes, it would take "
      : "Qantas and Velocity cannot book all of this trip. It would take ";
    return { headline: PAY_CASH, detail: [opening, describePrice(plan), `. ${otherwise}`] };
  }
  return {
    headline: PAY_CASH,
    detail: ["You are ", `${describeMissing(plan, "short")} short`, `. ${otherwise}`],
  };
}

function describeBreakEven(verdict: Verdict, lead: ValuedPlan, money: MoneyFormat): VerdictWords {
  const { atMost, breakEven } = lead.valuation;
  const missing = describeMissing(lead.plan, "unknown");
  const seats = verdict.split ? partySize(verdict.split.household) : lead.plan.quotes[0]?.seats;
  const lean = verdict.lean ? `Probably ${verdict.lean}: fares` : "Fares";
  const condition = missing && `That is if you have ${missing}. `;
  return {
    headline: `Points ${atMost ? "can win only" : "win"} if your fare is above ${money.formatRange(scaleRange(breakEven, 1 / (verdict.split?.share ?? 1)))}.`,
    detail: [`${condition}${lean} are likely `, money.formatRange(verdict.fare), ` for ${seats}.`],
  };
}

function describeLoss(lead: ValuedPlan): VerdictWords {
  const { valuation } = lead;
  const opening = `Points would be worth ${valuation.atMost ? "" : "only "}`;
  return {
    headline: PAY_CASH,
    detail: [opening, `${describeWorth(valuation)} each`, ` ${yardstick(lead)}.`],
  };
}

function describeCloseCall(verdict: Verdict, lead: ValuedPlan, money: MoneyFormat): VerdictWords {
  const { plan, valuation } = lead;
  const taxesToBeat = audCents(
    verdict.fare.low.minor * (verdict.split?.share ?? 1) - plan.pointsMax * plan.valueCents,
  );
  const turnsOnTaxes = valuation.atMost && taxesToBeat.minor > plan.taxesAtLeast.minor;
  const headline = turnsOnTaxes
    ? `Points win if their taxes are under ${money.format(taxesToBeat)}.`
    : "A close call.";
  const worth = `${describeWorth(valuation, valuation.straddles || plan.pointsMax > plan.points)} each`;
  if (!valuation.straddles) {
    const ahead = `about ${money.format(valuation.saving)} ahead`;
    return {
      headline,
      detail: ["Points come out ", ahead, `, at ${worth} ${yardstick(lead)}${conditions(lead)}`],
    };
  }
  const doubt = valuation.atMost
    ? "Part of the taxes is unknown"
    : `It turns on the ${widestDoubt(verdict, lead)}`;
  return {
    headline,
    detail: [`${doubt}: points would be worth `, worth, ` ${yardstick(lead)}${conditions(lead)}`],
  };
}

function widestDoubt({ split }: Verdict, { plan }: ValuedPlan): string {
  if (split?.restsOnEstimate) return "one-way fare";
  return plan.pointsMax > plan.points ? "day's points price" : "taxes";
}

function describeWin({ split }: Verdict, lead: ValuedPlan, money: MoneyFormat): VerdictWords {
  const { plan, valuation } = lead;
  const names = listOf(plan.quotes.map((quote) => PROGRAMMES[quote.programme].pointsName));
  const saving = `and save you about ${money.format(valuation.saving)}`;
  return {
    headline: `Use ${names}${split && split.share < 1 ? ` for ${describeCovered(split.household)}` : ""}.`,
    detail: [
      "They are worth ",
      `${describeWorth(valuation, plan.pointsMax > plan.points)} each`,
      ` here ${yardstick(lead)} ${saving}${conditions(lead)}`,
    ],
  };
}
