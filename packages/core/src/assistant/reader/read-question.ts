import type { AustralianState } from "../../places/australian-states";
import type { ProgrammeId } from "../../rewards/programmes";
import { daysBetween, type PlainDate } from "../../time/plain-date";
import type { Cabin } from "../../trip/cabin";
import type { NamedPlace } from "./place-names";
import { readAges } from "./read-ages";
import { readChange } from "./read-change";
import { type DatesRead, readDates } from "./read-dates";
import { type PartyRead, readBags, readCabin, readParty } from "./read-party";
import { readPlaces } from "./read-places";
import { asksHow, NONSTOP, readProgramme, readTopic, type Topic } from "./read-topic";

/** Only the start of each of the latest questions is read, which bounds the work. */
const MAX_READ_LENGTH = 400;
const MAX_QUESTIONS = 8;
const CARRIES_ON =
  /^\W*(and|what about|how about|what if|same|ok|okay|actually|make it|now)\b|\binstead\b/i;
/** Airlines and programmes that have a place in their names. */
const NOT_PLACES =
  /\b(singapore airlines|qatar (airways|avios|privilege)|fiji airways|japan airlines|air (new zealand|nz|canada|india|france|china)|china (airlines|eastern|southern)|malaysia airlines|vietnam airlines)\b/gi;
const TARGET =
  /(?:\$|\b(?:under|below|less than) \$?)(\d[\d,]*)(?![\d,]*(?:k\b| ?(?:points|hours)))/;
const BALANCE =
  /\b(have|has|got|hold|with|using|my|our|ve|balance)\b[^.?!\d$]{0,20}(\d+(\.\d+)? ?(k|m|million|thousand)\b|\d{1,3}(,\d{3})+|\d{4,})[a-z ]{0,25}\b(points|pts|miles|avios|qantas|qff|velocity|krisflyer)\b/;

/** What a question says. Whatever it leaves unsaid is absent. */
export interface Reading extends DatesRead {
  topic?: Topic;
  from?: NamedPlace;
  to?: NamedPlace;
  via?: NamedPlace;
  onward?: NamedPlace;
  isReturn?: boolean;
  party?: PartyRead;
  cabin?: Cabin;
  bags?: number;
  directOnly?: true;
  programme?: ProgrammeId;
  /** In dollars. */
  target?: number;
  wantsSeats?: true;
  /** It says how many points the traveller holds. */
  statesBalance?: true;
}

interface Setting {
  today: PlainDate;
  /** Whose school holidays are meant, unless the question names an origin. */
  state: AustralianState;
  /** The departure so far, which "back on the 20th" follows. */
  leaving?: PlainDate;
}

function withoutBlanks(reading: Reading): Reading {
  return Object.fromEntries(Object.entries(reading).filter(([, value]) => value !== undefined));
}

function readIsReturn(text: string): boolean | undefined {
  if (/\bone[ -]?way\b/.test(text)) return false;
  return /\b(return|round[ -]?trip|and back)\b/.test(text) || undefined;
}

export function readQuestion(question: string, { today, state, leaving }: Setting): Reading {
  const start = question.slice(0, MAX_READ_LENGTH).replace(/\s+/g, " ").replace(/[–—]/g, "-");
  const { rest, ...places } = readPlaces(start.replace(NOT_PLACES, "airline"));
  const { ages, rest: text } = readAges(rest.toLowerCase());
  const party = readParty(text, ages);
  const target = text.match(TARGET)?.[1];
  const isGeneral =
    !Object.values(places).some(Boolean) && asksHow(text) && !/\b(that|there)\b/.test(text);
  return withoutBlanks({
    ...places,
    ...readDates(text, today, places.from?.place.state ?? state, leaving),
    topic: isGeneral ? "guide" : readTopic(text, Boolean(places.from && places.to)),
    isReturn: readIsReturn(text),
    party,
    bags: readBags(text, party),
    cabin: readCabin(text),
    directOnly: NONSTOP.test(text) || undefined,
    programme: readProgramme(start.toLowerCase()),
    target: target ? Number(target.replaceAll(",", "")) : undefined,
    wantsSeats: /\b(seats?|points|rewards?)\b/.test(text) || undefined,
    statesBalance: BALANCE.test(text) || undefined,
  });
}

/** Lays what is said now over what was said before. A new departure keeps the trip's length. */
export function overlay(before: Reading, now: Reading): Reading {
  const { departDate, returnDate, nights, assumed, ...lasting } = before;
  const length =
    nights ?? (departDate && returnDate ? daysBetween(departDate, returnDate) : undefined);
  const isNewLength = now.returnDate ?? now.nights ?? now.isReturn === false;
  return withoutBlanks({
    ...lasting,
    ...(now.departDate ? {} : { departDate, assumed }),
    ...(isNewLength ? {} : now.departDate ? { nights: length } : { nights, returnDate }),
    ...now,
  });
}

function follow(before: Reading, now: Reading, question: string): Reading {
  const carriesOn = CARRIES_ON.test(question);
  const isSamePlace = now.to?.place.countryCode === before.to?.place.countryCode && now.to?.region;
  const isNewTrip = (now.to && !isSamePlace && !carriesOn) || now.topic === "deals";
  if (!isNewTrip) return overlay({ ...before, target: now.topic ? undefined : before.target }, now);
  return overlay({ from: before.from, party: before.party }, now);
}

/**
 * Reads the last of a traveller's questions in the light of those before, so that "what about
 * business?" keeps the trip. A question that says nothing we know inherits nothing.
 */
export function readConversation(questions: string[], setting: Setting): Reading {
  let known: Reading = {};
  let latest: Reading = {};
  for (const question of questions.slice(-MAX_QUESTIONS)) {
    const state = known.from?.place.state ?? setting.state;
    latest = readQuestion(question, { ...setting, state, leaving: known.departDate });
    const text = question.slice(0, MAX_READ_LENGTH).toLowerCase();
    const change = latest.to ? {} : readChange(text, known);
    if (latest.topic === "guide" || Object.keys({ ...latest, ...change }).length === 0) continue;
    latest = withoutBlanks({ ...follow(known, latest, question), ...change });
    // What could not be used is pointed out once.
    known = { ...latest, impossibleDate: undefined, onward: undefined, statesBalance: undefined };
  }
  return latest;
}
