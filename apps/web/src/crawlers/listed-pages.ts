import { cards } from "virtual:articles";
import { airportPath } from "@flights/core/directory/paths";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import type { PlainDate } from "@flights/core/time/plain-date";
import { SUMMARIES } from "../content/about/section-links";
import {
  ALLIANCE_IDS,
  allianceHref,
  GUIDED_PROGRAMMES,
  programmeHref,
} from "../content/rewards/addresses";
import { ALLIANCE_GUIDES } from "../content/rewards/alliance-guides";
import { PROGRAMME_GUIDES } from "../content/rewards/programme-guides";
import { BLOG } from "../features/blog/blog";
import { routeLink } from "../features/places/links";
import { AIRPORTS_PAGE, LONG_HAUL_PAGE, ROUTES_PAGE } from "../features/places/pages";
import type { PageRequest } from "../routes/page-route";

export interface ListedPage {
  path: string;
  title: string;
  /** One sentence. Leave it out for the many pages of a template. */
  summary?: string;
  /** When its content last changed, where that is known. */
  updated?: PlainDate;
}

/** Pages that belong together, under one heading of llms.txt. */
export interface Listing {
  heading: string;
  pages: ListedPage[];
}

function listed({ href, title, lead }: typeof ROUTES_PAGE): ListedPage {
  return { path: href, title, summary: lead };
}

const FLIGHTS_AND_POINTS: ListedPage[] = [
  {
    path: "/",
    title: "Flight search",
    summary: "Cash fares against points and partner rewards, for the whole party.",
  },
  {
    path: "/rewards",
    title: "Rewards Hub",
    summary: "What points are worth, and which programme books which airline.",
  },
  {
    path: "/rewards/tools",
    title: "Points Calculator",
    summary: "Cash or points on any route, airline and cabin, and what a transfer gives.",
  },
  {
    path: "/rewards/explore",
    title: "Explore with points",
    summary: "Everywhere that a balance can fly the whole party.",
  },
  ...GUIDED_PROGRAMMES.map((id) => ({
    path: programmeHref(id),
    title: PROGRAMMES[id].name,
    summary: PROGRAMME_GUIDES[id].lead,
  })),
  ...ALLIANCE_IDS.map((id) => ({
    path: allianceHref(id),
    title: ALLIANCE_GUIDES[id].name,
    summary: ALLIANCE_GUIDES[id].lead,
  })),
];

const PLAN_A_TRIP: ListedPage[] = [
  {
    path: "/packages",
    title: "Live Deals",
    summary: "Low fares and reward sweet spots by home airport, and a trip budget.",
  },
  {
    path: "/hotels",
    title: "Hotels",
    summary: "A search for a stay, and a check of whether to pay with cash or points.",
  },
  listed(LONG_HAUL_PAGE),
  { path: "/travel-advisories", title: "Travel Advisories", summary: SUMMARIES.advisories },
  {
    path: "/insurance",
    title: "Travel Insurance",
    summary: "A checklist for a policy, and sourced facts on Australian insurers. Not advice.",
  },
  {
    path: "/esim",
    title: "eSIM and Roaming",
    summary: "Roaming against an eSIM for a trip, a data estimator, sellers and a phone check.",
  },
  {
    path: "/shop",
    title: "Shop and packing list",
    summary: "What to pack for a destination and month, with its sockets and voltage.",
  },
];

const ARTICLES: ListedPage[] = [
  { path: BLOG.href, title: BLOG.title, summary: BLOG.summary },
  ...cards.map(({ path, title, summary, checked }) => ({ path, title, summary, updated: checked })),
];

const ABOUT: ListedPage[] = [
  { path: "/about", title: "About and Contact", summary: SUMMARIES.about },
  { path: "/faq", title: "Frequently Asked Questions", summary: SUMMARIES.faq },
  { path: "/privacy", title: "Privacy Policy", summary: SUMMARIES.privacy },
  { path: "/terms", title: "Terms of Use", summary: SUMMARIES.terms },
];

/** Every page that search engines should know of. */
export async function listPages(api: PageRequest["api"]): Promise<Listing[]> {
  const [origins, airports] = await Promise.all([
    api.places.routes.fetch(),
    api.places.airports.fetch(),
  ]);
  const routePages = origins
    .flatMap(({ city, domestic, international }) =>
      [...domestic, ...international].map((to) => routeLink(city, to)),
    )
    .map(({ href, label }) => ({ path: href, title: label }));
  const airportPages = airports.map((airport) => ({
    path: airportPath(airport),
    title: airport.name,
  }));
  return [
    { heading: "Flights and points", pages: FLIGHTS_AND_POINTS },
    { heading: "Plan a trip", pages: PLAN_A_TRIP },
    { heading: BLOG.label, pages: ARTICLES },
    { heading: "Routes", pages: [listed(ROUTES_PAGE), ...routePages] },
    { heading: "Airports", pages: [listed(AIRPORTS_PAGE), ...airportPages] },
    { heading: "About", pages: ABOUT },
  ];
}
