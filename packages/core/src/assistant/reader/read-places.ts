import { findPlace } from "../../places/find-place";
import { normalise } from "../../places/normalise";
import { findMisspelt, isWellKnown, type NamedPlace, placeNames } from "./place-names";

const LONGEST_NAME = 4;
const SHORTEST_MISSPELT = 5;

const FROM_CUES =
  /^(from|ex|leaving|departing|out of|(live|lives|living|based|starting) in|(im|were|am|are)( (all|both|up|down|over|here|currently))? in)$/;
const TO_CUES = /^(to|into|visit|visiting)$/;
const VIA_CUES =
  /^(via|through|thru|(layover|stop|stopping|stopover|transit|transiting|planes|connection) (in|at))$/;
const OTHER_CUES = /^(in|at|about|near|serve|serves)$/;

function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

/** Words that are also a code or a town, or one slip from one, and never meant as such. */
const NEVER_PLACES =
  wordSet(`the and for you are can get fly buy use see pay day way any all one two
  six ten our out how who why not now new was has had may jan feb mar apr jun jul aug sep oct nov dec
  mon tue wed thu fri sat sun per via bag car sim eta faq vip aud usd nzd eur gbp jpy ana klm jal qff
  gst atm pet eat ask try add put set sit let run win mid end top low air sea ski spa mum dad kid son
  her his him its too far fee tax man march easter christmas points price sale deal check change
  child parks lounge travel business first gold silver value spend money`);

/** Real destinations that are everyday words too: they need a capital, a "to" or a "from". */
const ALSO_WORDS = wordSet(
  "nice split orange male us la page mobile reading hope eagle chad victoria",
);

interface Word {
  typed: string;
  plain: string;
  start: number;
}

interface Mention extends NamedPlace {
  role: "from" | "to" | "via" | undefined;
}

export interface PlacesRead {
  from?: NamedPlace;
  to?: NamedPlace;
  via?: NamedPlace;
  /** A second destination, which one trip cannot include. */
  onward?: NamedPlace;
  /** The question without its places, so that Christmas Island is not taken for a date. */
  rest: string;
}

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu)].map(({ 0: typed, index }) => ({
    typed,
    plain: normalise(typed.replace(/['’]s$/, "")).trim(),
    start: index,
  }));
}

function phraseOf(words: Word[]): string {
  return normalise(words.map(({ plain }) => plain).join(" "));
}

/** Whether the last few words before a name, leaving out "the", match a pattern. */
function follows(cues: RegExp, before: Word[]): boolean {
  const lead = before.at(-1)?.plain === "the" ? before.slice(0, -1) : before;
  return [1, 2, 3].some((length) => cues.test(phraseOf(lead.slice(-length))));
}

function roleAfter(before: Word[]): Mention["role"] {
  if (follows(FROM_CUES, before)) return "from";
  if (follows(VIA_CUES, before)) return "via";
  return follows(TO_CUES, before) ? "to" : undefined;
}

function readWord(
  word: Word,
  before: Word[],
  next: Word | undefined,
  isShouted: boolean,
): NamedPlace | undefined {
  const { typed, plain } = word;
  const isCapitals = !isShouted && typed === typed.toUpperCase();
  const isDirected = roleAfter(before) !== undefined;
  const isCued = isDirected || follows(OTHER_CUES, before) || next?.plain === "to";
  const coded = plain.length === 3 ? findPlace(plain) : undefined;
  const byCode = coded && { place: coded, isWellKnown: isWellKnown(coded) };
  if (NEVER_PLACES.has(plain)) {
    const isPerth = plain === "per" && (isCapitals || isDirected || next?.plain === "to");
    return isPerth || (isCapitals && isDirected && byCode?.isWellKnown) ? byCode : undefined;
  }

  const named = placeNames().get(plain);
  if (named && ALSO_WORDS.has(plain)) {
    const hasCapital = !isShouted && before.length > 0 && typed !== typed.toLowerCase();
    const isThe = before.at(-1)?.plain === "the";
    const isVerb = /^(the|a|it|my|our|up|points|between)$/.test(next?.plain ?? "");
    return hasCapital || (plain === "us" ? isThe : isDirected && !isVerb) ? named : undefined;
  }
  // "On an Australia passport" names neither end.
  if (plain === "australia") return isDirected ? named : undefined;
  if (named?.isWellKnown) return named;
  const isLocal = coded?.countryCode === "AU";
  if (byCode && (isCapitals || (byCode.isWellKnown && (isCued || isLocal)))) return byCode;
  if (!isCued) return undefined;
  return named ?? (plain.length >= SHORTEST_MISSPELT ? findMisspelt(plain) : undefined);
}

/** The place that starts at a word, by its longest name, and how many words that takes. */
function readAt(words: Word[], at: number, isShouted: boolean): [NamedPlace | undefined, number] {
  const before = words.slice(Math.max(0, at - 3), at);
  for (let length = Math.min(LONGEST_NAME, words.length - at); length > 1; length--) {
    const named = placeNames().get(phraseOf(words.slice(at, at + length)));
    if (named) return [named, length];
  }
  const word = words[at];
  const single = word && readWord(word, before, words[at + 1], isShouted);
  if (single || !roleAfter(before)) return [single, 1];
  const pair = words.slice(at, at + 2);
  const misspelt = pair.length === 2 && phraseOf(pair).length > 6 && findMisspelt(phraseOf(pair));
  return misspelt ? [misspelt, 2] : [undefined, 1];
}

/** Of places with no "from" or "to", the first of two is the origin, and a lone one the destination. */
function assignRoles(mentions: Mention[]): Omit<PlacesRead, "rest"> {
  const given = (wanted: Mention["role"]): Mention[] =>
    mentions.filter(({ role }) => role === wanted);
  const loose = given(undefined);
  const to =
    given("to")[0] ?? loose.splice(given("from").length > 0 || loose.length < 2 ? 0 : 1, 1)[0];
  const leading = loose.find((place) => to && mentions.indexOf(place) < mentions.indexOf(to));
  const from = given("from")[0] ?? leading;
  const onward = [...given("to"), ...loose].find(
    ({ place }) => place.city !== from?.place.city && place.city !== to?.place.city,
  );
  return { from, to, via: given("via")[0], onward };
}

/** Finds cities, airports, countries, nicknames and codes in a sentence, and which end each is. */
export function readPlaces(text: string): PlacesRead {
  const words = wordsOf(text);
  const isShouted = text === text.toUpperCase() && words.some(({ plain }) => plain.length > 3);
  const mentions: Mention[] = [];
  let rest = text;
  for (let at = 0; at < words.length; at++) {
    const [named, length] = readAt(words, at, isShouted);
    const [first, last] = [words[at], words[at + length - 1]];
    if (!named || !first || !last) continue;
    const role = roleAfter(words.slice(Math.max(0, at - 3), at));
    // "Tokyo, Japan" is one place.
    const isRepeat = mentions.some(({ place }) =>
      named.region ? place.countryCode === named.place.countryCode : place === named.place,
    );
    if (role || !isRepeat) mentions.push({ ...named, role });
    const end = last.start + last.typed.length;
    rest = rest.slice(0, first.start) + "_".repeat(end - first.start) + rest.slice(end);
    at += length - 1;
  }
  return { ...assignRoles(mentions), rest };
}

/** A text that is meant to be one place: a code in any case, or a name. */
export function readPlace(text: string): NamedPlace | undefined {
  const named = placeNames().get(normalise(text).trim());
  const coded = findPlace(text.match(/\(([A-Za-z]{3})\)/)?.[1] ?? text);
  // Goa is a place to Australians, and GOA the code of Genoa.
  if (coded && (text === text.toUpperCase() || !named?.isWellKnown)) {
    return { place: coded, isWellKnown: isWellKnown(coded) };
  }
  return named ?? readPlaces(`to ${text}`).to;
}
