import { type AllianceId, programmeHref } from "./addresses";
import type { Tip } from "./tip";

interface AllianceWords {
  name: string;
  /** For a card that links to the page. */
  summary: string;
  lead: string;
  waysIn: Tip[];
  pitfalls: Tip[];
}

const SEATS_DIFFER: Tip = {
  title: "A price is not a seat",
  text: "A table says what a reward costs, not that one is on offer. Find the seats in the programme that you will book with, before you move any points to it.",
};

export const ALLIANCE_GUIDES: Record<AllianceId, AllianceWords> = {
  oneworld: {
    name: "oneworld",
    summary: "Qantas's alliance: one flight, priced by several programmes.",
    lead: "Any member's programme can book the others' flights, each at its own price. So a Qantas flight can cost less in someone else's points.",
    waysIn: [
      {
        title: "With Qantas points",
        text: "Qantas, American and Fiji Airways are on the Qantas table. Every other member is on the dearer partner table.",
        link: { href: `${programmeHref("QFF")}#tables`, label: "Qantas's tables" },
      },
      {
        title: "With Amex points",
        text: "They also move to Qatar Avios, British Airways Avios and Asia Miles, but each programme has its own rate. Compare in Amex points, not in miles.",
        link: { href: "/rewards#transfers", label: "Transfer rates" },
      },
      {
        title: "With Velocity points",
        text: "Velocity is outside the alliance, but has its own partnership with Qatar Airways.",
        link: { href: `${programmeHref("VELOCITY")}#tables`, label: "Velocity's tables" },
      },
    ],
    pitfalls: [
      {
        title: "Avios charge for every flight",
        text: "Qatar and British Airways price each flight of a connection alone, so their low prices suit nonstop trips. Asia Miles and Atmos go by the total distance.",
      },
      {
        title: "Jetstar and Emirates are not members",
        text: "Qantas points book both through Qantas's own partnerships. Avios, Asia Miles, AAdvantage and Atmos do not.",
      },
      SEATS_DIFFER,
    ],
  },
  star: {
    name: "Star Alliance",
    summary: "No Australian member, but reachable through Velocity and KrisFlyer.",
    lead: "No Australian airline belongs, so the way in is a partner's programme. Velocity books a few of the members, while KrisFlyer and Aeroplan book them all.",
    waysIn: [
      {
        title: "With Velocity points",
        text: "Velocity books Singapore Airlines, United, Air Canada, ANA and South African Airways directly. For the other members, its points move to KrisFlyer.",
        link: { href: `${programmeHref("VELOCITY")}#tables`, label: "Velocity's tables" },
      },
      {
        title: "With KrisFlyer miles",
        text: "One table by zone covers the alliance, and Singapore Airlines has its own. Amex points move here too.",
        link: { href: `${programmeHref("KRISFLYER")}#tables`, label: "KrisFlyer's tables" },
      },
      {
        title: "With Aeroplan points",
        text: "Air Canada's programme prices partners by region and total distance, Virgin Australia among them. We know of no confirmed way to transfer to it from Australia.",
      },
    ],
    pitfalls: [
      {
        title: "Some prices have no table",
        text: "Aeroplan's prices on Air Canada and United move with demand, and United's own programme publishes no table at all. We quote neither.",
      },
      {
        title: "Premium economy is scarce",
        text: "The KrisFlyer and Aeroplan partner tables have none. Of all the members, Velocity and KrisFlyer book it on Singapore Airlines alone.",
      },
      SEATS_DIFFER,
    ],
  },
};
