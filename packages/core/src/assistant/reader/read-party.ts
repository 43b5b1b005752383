import type { Cabin } from "../../trip/cabin";
import { type Party, seatedCount } from "../../trip/party";
import { COUNT, readCount } from "./numbers";
import { countCompanions } from "./read-companions";

const PARENTS = 2;
const CHILD_FARE_AGE = 2;
const ADULT_FARE_AGE = 12;
const ADULTS = "adults?|grown-?ups?|seniors?";
const TEENS = "teens?|teenagers?";
const CHILDREN = "child(?:ren)?|kids?|toddlers?";
const INFANTS = "infants?|bab(?:y|ies)|bubs?|newborns?";
const PARTNER =
  /\b(a couple(?! of)|honeymoon|both of us|hubby|missus|the wife|other half|my (wife|husband|partner|girlfriend|boyfriend))\b/;
const SINGLE_PARENT = /\b(single|solo) (mum|dad|mother|father|parent)\b/;
const FAMILY = new RegExp(`\\bfamily of (${COUNT})\\b`);
const GROUP = new RegExp(
  `\\b(${COUNT}) (?:people|persons?|passengers?|travell?ers?|pax|of us|tickets|seats)\\b` +
    `|\\b(?:group of|party of|for) (?!an?\\b)(${COUNT})(?=\\s*$|[,.?!](?!\\d)| (?:to|from|in|on|next|with|please)\\b)`,
);
const BAGS = new RegExp(`\\b(${COUNT}) (?:checked )?(?:bag|suitcase)s?\\b( each)?`);

export interface PartyRead extends Party {
  /** Set when who pays which fare was worked out, from a family's size or from ages. */
  isGuess?: true;
}

function countOf(nouns: string, text: string): number | undefined {
  const pattern = new RegExp(
    `\\b(${COUNT}|our|my|the|another) (?:lap |young |little |more |extra )?(${nouns})\\b`,
    "g",
  );
  const counts = [...text.matchAll(pattern)].map(([, count = "", noun = ""]) =>
    /^(our|my|the)$/.test(count) && /(s|ren)$/.test(noun) ? 2 : readCount(count),
  );
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

/** The young, by the fare that each pays. Ages describe the children if there is one for each. */
function readYoung(text: string, ages: number[]): Party {
  const [teens = 0, children = 0, infants = 0] = [TEENS, CHILDREN, INFANTS].map((nouns) =>
    countOf(nouns, text),
  );
  const aged = (from: number, below: number): number =>
    ages.filter((age) => from <= age && age < below).length;
  const young = Math.max(children, /\btwins\b/.test(text) && infants === 0 ? 2 : 0);
  const withoutAges = ages.length >= young ? 0 : young;
  return {
    adults: Math.max(teens, aged(ADULT_FARE_AGE, Infinity)),
    children: withoutAges + aged(CHILD_FARE_AGE, ADULT_FARE_AGE),
    infants: Math.max(infants, aged(0, CHILD_FARE_AGE)),
  };
}

/** Reads "family of four", "2 adults and a baby" or "my wife and I", in lower case. */
export function readParty(text: string, ages: number[]): PartyRead | undefined {
  const young = readYoung(text, ages);
  const youngCount = young.adults + young.children + young.infants;
  const withGrownUps = (count: number): PartyRead => ({
    ...young,
    adults: count + young.adults,
    ...(ages.length > 0 && { isGuess: true }),
  });
  const adults = countOf(ADULTS, text);
  if (adults !== undefined) return withGrownUps(adults);
  const [, family] = text.match(FAMILY) ?? [];
  if (family && youngCount === young.infants) {
    const seated = readCount(family) - young.infants;
    const parents = Math.min(PARENTS, seated);
    return { ...young, adults: parents, children: seated - parents, isGuess: true };
  }
  const size = family ?? text.match(GROUP)?.slice(1).find(Boolean);
  if (size) {
    const counted = family || /\bincl(uding)?\b/.test(text) ? youngCount : 0;
    return withGrownUps(Math.max(1, readCount(size) - counted));
  }
  const companions = countCompanions(text);
  // In "with my son, aged 6", the son is already among the young.
  const described = /\b(son|daughter)\b/.test(text) ? Math.min(ages.length, companions) : 0;
  if (companions > 0) return { ...withGrownUps(1 + companions - described), isGuess: true };
  if (SINGLE_PARENT.test(text)) return withGrownUps(1);
  if (PARTNER.test(text)) return withGrownUps(PARENTS);
  if (youngCount > 0) return withGrownUps(/\b(we|our|us)\b/.test(text) ? PARENTS : 1);
  return /\b(just me|solo|by myself|on my own)\b/.test(text) ? withGrownUps(1) : undefined;
}

/** Those named in "add a baby" or "one more adult", with nobody assumed. */
export function readJoiners(text: string, ages: number[]): Party | undefined {
  const young = readYoung(text, ages);
  const adults = young.adults + (countOf(`${ADULTS}|persons?|people`, text) ?? 0);
  return adults + young.children + young.infants > 0 ? { ...young, adults } : undefined;
}

/** Checked bags for each traveller, in lower case. A total for several is shared out. */
export function readBags(text: string, party: Party | undefined): number | undefined {
  if (/\b(carry[ -]?on only|no (checked )?(bags|luggage))\b/.test(text)) return 0;
  const [, count, each] = text.match(BAGS) ?? [];
  return count
    ? Math.ceil(readCount(count) / (each || !party ? 1 : Math.max(1, seatedCount(party))))
    : undefined;
}

const CABIN_WORDS: [Cabin, RegExp][] = [
  ["premium_economy", /\bprem(ium)?(\b|_)/],
  ["business", /\b(bus+iness|buisness|biz|lie[ -]flat|flat[ -]?bed)\b(?! (trip|travel|days?))/],
  [
    "first",
    /\b(first|1st)[ -]class\b|\b(in|about|fly|and) first\b(?! (week|half|time))|^first\W*$/,
  ],
  ["economy", /\b(economy|coach|cattle class)\b/],
];

/** In lower case. */
export function readCabin(text: string): Cabin | undefined {
  return CABIN_WORDS.find(([, words]) => words.test(text))?.[0];
}
