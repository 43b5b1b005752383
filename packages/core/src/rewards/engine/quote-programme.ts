import type { PlainDate } from "../../time/plain-date";
import { PROGRAMMES } from "../programmes";
import type { Quote, QuotePart } from "../quote";
import { estimateTaxes } from "../taxes/estimate-taxes";
import { bookJourney, booksEveryAirline, splitRewards } from "./book-journey";
import type { Journey } from "./journeys";
import { earlierOf } from "./period";
import { type BookedSector, priceTrips, totalPoints } from "./price-trips";
import type { ProgrammeRules } from "./rules";
import { hasMixedCabins } from "./sector";

const MIXED_CABIN_NOTES: Record<ProgrammeRules["mixedCabins"], string> = {
  highest: "Mixed cabins: a trip costs its highest cabin all the way.",
  parts: "Mixed cabins: each cabin is priced separately.",
  lower: "Mixed cabins: the lower of the highest cabin all the way, or each cabin separately.",
};

const SEPARATE_REWARDS_NOTE =
  "These airlines may not share one reward, so they are priced as separate bookings. A missed connection would not be protected.";

/** One adult's price in one programme, or undefined unless it can book and price every flight. */
export function quoteProgramme(
  rules: ProgrammeRules,
  journeys: Journey[],
  bookedOn: PlainDate,
): Quote | undefined {
  if (!booksEveryAirline(rules, journeys)) return undefined;
  const rewards = splitRewards(rules, journeys);
  const sectors: BookedSector[] = [];
  const parts: QuotePart[] = [];
  for (const journey of rewards) {
    const booked = bookJourney(rules, journey, bookedOn);
    const journeyParts = booked && priceTrips(booked, rules);
    if (!booked || !journeyParts) return undefined;
    sectors.push(...booked);
    parts.push(...journeyParts);
  }
  if (parts.length === 0) return undefined;

  const { taxes, taxesAtLeast, taxesRough } = estimateTaxes(rules.programme, rewards, bookedOn);
  const unverified = sectors.some(({ use }) => use.table.unverified || use.assumed);
  const quote: Quote = {
    programme: rules.programme,
    seats: 1,
    points: totalPoints(parts),
    taxes,
    taxesAtLeast,
    taxesRough,
    parts,
    notes: notesOn(sectors, journeys, rules),
    basis: sectors.some(({ use }) => use.assumed) ? "estimate" : "chart",
    source: `${PROGRAMMES[rules.programme].rewardName} table${unverified ? " (unverified)" : ""}${addedSources(parts)}`,
    asOf: parts.map((part) => part.tableDate).reduce(earlierOf),
  };
  if (rewards.length > journeys.length) quote.notes.unshift(SEPARATE_REWARDS_NOTE);
  if (parts.some((part) => part.pointsMax !== undefined)) {
    quote.pointsMax = parts.reduce((total, part) => total + (part.pointsMax ?? part.points), 0);
  }
  return quote;
}

function addedSources(parts: QuotePart[]): string {
  if (!parts.some((part) => part.tableSource)) return "";
  return `, from ${[...new Set(parts.flatMap((part) => part.tableSource ?? []))].join("; ")}`;
}

function notesOn(sectors: BookedSector[], journeys: Journey[], rules: ProgrammeRules): string[] {
  const notes: string[] = [];
  const add = (note: string): void => {
    if (!notes.includes(note)) notes.push(note);
  };
  if (hasMixedCabins(sectors)) add(MIXED_CABIN_NOTES[rules.mixedCabins]);
  if (journeys.length > 1) add("A stopover or break in the journey starts a new price.");
  for (const { use, cabin } of sectors) {
    if (use.table.unverified) add(`The ${use.table.name} of that date is unverified.`);
    if (use.assumed) add(`Unverified: we assume that the ${use.table.name} applies.`);
    if (use.note && (use.note.cabin ?? cabin) === cabin) add(use.note.text);
  }
  return notes;
}
