import { MINIMUM_POINTS, STATUS_BONUS } from "@flights/core/earning/qantas-earn-tables";
import { VELOCITY_EARNING } from "@flights/core/earning/velocity-earning";
import { formatDate } from "@flights/core/format/dates";
import { formatCents, formatPoints, joinRange } from "@flights/core/format/numbers";
import { listOf } from "@flights/core/format/words";
import { FARE_REWARD_RATES } from "@flights/core/rewards/fare-rewards";
import { PROGRAMME_FACTS } from "@flights/core/rewards/programme-facts";
import { allianceHref, type GuidedProgramme, programmeHref } from "./addresses";
import { QANTAS_STOPOVER } from "./sourced-facts";
import type { Tip } from "./tip";

interface ProgrammeWords {
  /** For a card that links to the page. */
  summary: string;
  lead: string;
  spending: Tip[];
  earning: Tip[];
  pitfalls: Tip[];
}

function rate([low, high]: readonly [number, number]): string {
  return joinRange(formatCents(low), formatCents(high));
}

function qantasBonuses(): string {
  return listOf(
    PROGRAMME_FACTS.QFF.tiers.flatMap(({ id, name }) => {
      const bonus = STATUS_BONUS.get(id);
      return bonus ? `${bonus * 100}% at ${name}` : [];
    }),
  );
}

function earningNotHeld(id: GuidedProgramme, brand: string): Tip {
  return {
    title: "By flying",
    text: `We hold no earning table for ${brand}, so our results count none of its miles towards a cash fare. Look up your fare before you choose where to credit a flight.`,
    link: { href: PROGRAMME_FACTS[id].homeUrl, label: `Earning with ${brand}` },
  };
}

const QANTAS: ProgrammeWords = {
  summary: "Fixed prices by distance on Qantas, Jetstar, Emirates and oneworld.",
  lead: "Classic Rewards cost the same whatever the fare, so they do best when cash is dear. Here is every table, and the routes that each one favours.",
  spending: [
    {
      title: "Classic Rewards come first",
      text: "The price depends on the airline, the cabin and the miles flown. The day that you book picks the table, not the day that you fly. Taxes and carrier charges are paid in cash.",
    },
    {
      title: "Connections add up",
      text: "Qantas, Jetstar, American and Fiji Airways flights join into one trip, priced on their total miles. With mixed cabins you pay the lower of the top cabin all the way, or each part alone.",
    },
    {
      title: "Classic Plus follows the fare",
      text: `On Qantas's own flights, a point is reported to cover about ${rate(FARE_REWARD_RATES.classicPlusEconomy)} of an economy fare and ${rate(FARE_REWARD_RATES.classicPlusPremium)} in the cabins above. There is no table, and you still pay the taxes.`,
    },
    {
      title: "Points Plus Pay comes last",
      text: `Points pay for an ordinary ticket at a reported ${rate(FARE_REWARD_RATES.pointsPlusPay)} each. That is well under what Classic Plus gets, so look for a reward seat first.`,
    },
  ],
  earning: [
    {
      title: "The route counts, not the price",
      text: `A Qantas flight earns by its route and fare type, and at least ${formatPoints(Math.min(...MINIMUM_POINTS))} points. A sale fare earns as much as a dearer one of the same type.`,
    },
    {
      title: "Status adds points",
      text: `On Qantas, Jetstar and American, the bonus is ${qantasBonuses()}.`,
    },
  ],
  pitfalls: [
    {
      title: "A stopover costs a second reward",
      text: `Stay more than ${QANTAS_STOPOVER.overHours} hours and the next flight is priced as a new trip. Within Australia, leaving on the next calendar day is enough. Source: ${QANTAS_STOPOVER.source}.`,
    },
    {
      title: "So does changing to a partner",
      text: "A Qantas flight to meet Cathay Pacific or Japan Airlines is priced apart from the partner's flight. Starting where the partner does saves that whole first price.",
    },
    {
      title: "Carrier charges vary widely",
      text: "In the quotes that we hold, Emirates, British Airways and Qantas's long-haul business class add the most cash, and American, Japan Airlines and Malaysia Airlines the least. A search shows our estimate beside the points.",
    },
  ],
};

const VELOCITY: ProgrammeWords = {
  summary: "Virgin Australia at home, and United, Singapore Airlines and Qatar abroad.",
  lead: "Virgin Australia is in no alliance, so Velocity has partners of its own, grouped on separate tables. The same distance can cost quite differently on each.",
  spending: [
    {
      title: "The airline picks the table",
      text: "Find the table for the airline that flies you, then the row for the miles flown. Taxes and any carrier charge are paid in cash.",
    },
    {
      title: "Domestic economy is a range",
      text: "Virgin prices each flight somewhere between the two figures in its row. We show both, and never promise the lower one.",
    },
    {
      title: "Connections add up on one table",
      text: "Miles are added while the table and the cabin stay the same, so a connection through Singapore or Doha on one airline is one price.",
    },
    {
      title: "Virgin to Doha has no table here",
      text: "Virgin Australia's own Doha flights are priced separately, and we have not found those prices published. Qatar Airways' flights are in the tables below.",
      link: { href: PROGRAMME_FACTS.VELOCITY.homeUrl, label: "Check with Velocity" },
    },
  ],
  earning: [
    {
      title: "Points follow what you spend",
      text: `Virgin Australia flights have earned ${VELOCITY_EARNING.pointsPerDollar} points a dollar since ${formatDate(VELOCITY_EARNING.asOf)}, however far they go. We leave out status bonuses, whose rates we have not confirmed.`,
    },
    {
      title: "So do status credits",
      text: `Choice, Flex and Business fares earn a status credit for every A$${VELOCITY_EARNING.dollarsPerCredit}. We have not confirmed the rate on Lite fares.`,
    },
  ],
  pitfalls: [
    {
      title: "A Virgin connection costs extra",
      text: "A change of table starts a new price, and so does a change of cabin or a stopover. A Virgin flight to meet United or Qatar is a second reward.",
    },
    {
      title: "Singapore Airlines has gaps",
      text: "Velocity cannot book its First cabin, or its flights to and from mainland China and Hong Kong. It also adds a carrier charge that KrisFlyer does not.",
      link: { href: programmeHref("KRISFLYER"), label: "Compare KrisFlyer" },
    },
    {
      title: "Some prices are unconfirmed",
      text: "Hainan, Hong Kong Airlines and South African Airways are partners, but we could not confirm their table. Our prices for them are labelled as estimates.",
    },
  ],
};

const KRISFLYER: ProgrammeWords = {
  summary: "Prices by zone, with no carrier charge on Singapore Airlines.",
  lead: "KrisFlyer prices by where a trip starts and ends, not by the miles between. That rewards a long flight inside one zone, and a connection through Singapore adds nothing.",
  spending: [
    {
      title: "Zones, not miles",
      text: "A connection in Singapore is part of the price, which is the same in both directions. Perth and Darwin have a cheaper zone of their own.",
    },
    {
      title: "Look for Saver",
      text: "Singapore Airlines sells rewards as Saver, as the dearer Advantage, and as Access, whose price moves and has no table. Our searches quote Saver.",
    },
    {
      title: "No carrier charge",
      text: "On Singapore Airlines you pay only the taxes and airport charges. We do not know what its partners add.",
    },
    {
      title: "Star Alliance has its own table",
      text: "It has no premium economy. Where a trip includes any other Star Alliance airline, we price all of it from that table.",
      link: { href: allianceHref("star"), label: "Compare Star Alliance prices" },
    },
  ],
  earning: [earningNotHeld("KRISFLYER", "KrisFlyer")],
  pitfalls: [
    {
      title: "Some prices are not published",
      text: "The table has no figure from eastern Australia to the US west coast. Virgin Australia, Scoot and other partners outside the alliance have prices that we do not hold.",
      link: { href: PROGRAMME_FACTS.KRISFLYER.homeUrl, label: "Check with KrisFlyer" },
    },
    {
      title: "Velocity books the same airline",
      text: "Moving Velocity points to KrisFlyer loses some of them. Price the Singapore Airlines flight in Velocity first, carrier charge included.",
      link: { href: `${programmeHref("VELOCITY")}#tables`, label: "Velocity's tables" },
    },
    {
      title: "Transfer for a trip, not to save up",
      text: "Guides report that miles expire on a fixed date, which using the account does not put back. Leave points with Amex or Velocity until you have found seats.",
    },
  ],
};

const SKYWARDS: ProgrammeWords = {
  summary: "No table for Emirates' own flights, but a fixed one for Qantas.",
  lead: "Emirates publishes no table for its own flights, so we quote none. Skywards does have fixed prices on Qantas, and Qantas points have fixed prices on Emirates.",
  spending: [
    {
      title: "On Emirates, ask Emirates",
      text: "There is no published table, so look up the route that you want. Saver rewards can be one way from Australia and New Zealand, but are not sold in First.",
      link: { href: PROGRAMME_FACTS.EMIRATES.homeUrl, label: "Look up a route with Skywards" },
    },
    {
      title: "Qantas points book Emirates too",
      text: "Qantas Frequent Flyer has a table just for Emirates, and that is the price that our searches show for its flights.",
      link: { href: `${programmeHref("QFF")}#tables`, label: "Qantas's table for Emirates" },
    },
    {
      title: "On Qantas, there is a table",
      text: "It goes by distance and has no First. Its prices are close to what Qantas charges its own members, which makes it a fair use for miles that you already hold.",
    },
    {
      title: "Other partners",
      text: "Skywards books several more airlines, listed below. We hold no prices for them.",
    },
  ],
  earning: [earningNotHeld("EMIRATES", "Skywards")],
  pitfalls: [
    {
      title: "Each Qantas flight is its own reward",
      text: "Skywards prices a connection flight by flight, where Qantas adds up the miles and charges once. It suits nonstop trips best.",
    },
    {
      title: "Cash comes on top",
      text: "Rewards on Emirates carry a carrier charge as well as taxes. Take the whole cash part off the fare before you judge what your miles are saving.",
    },
    {
      title: "Amex points may go further elsewhere",
      text: "Each programme has its own Amex rate. Price the same flight in Qantas points, and compare what each takes in Amex points before you transfer.",
    },
  ],
};

export const PROGRAMME_GUIDES: Record<GuidedProgramme, ProgrammeWords> = {
  QFF: QANTAS,
  VELOCITY,
  KRISFLYER,
  EMIRATES: SKYWARDS,
};
