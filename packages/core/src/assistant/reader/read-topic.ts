import type { ProgrammeId } from "../../rewards/programmes";

/** The first that matches wins, so the more particular come first. */
const TOPICS = [
  [
    "alert",
    /\b(alerts?|notify|(tell|e-?mail|text|ping|message|warn) me (when|if|once|as soon)|let me know|watch|track|keep an eye)\b/,
  ],
  [
    "transit",
    /\b(lay-?overs?|stop-?overs?|transit(ing)?|chang(e|ing) planes|connect(ing|ion) (in|at|through)|between flights|stop(ping)? in _+ (for|on the way)|leave the airport|airside)\b/,
  ],
  [
    "guide",
    /\b(insurance|e-?sims?|roaming|pack(ing)?|plugs?|adapt[eo]rs?|jet ?lag|lounges?|status|upgrades?|credit cards?|expire|baggage allowance)\b/,
  ],
  [
    "advice",
    /\b(safe(ty|ly)?|danger(ous)?|risky?|smart ?traveller|advi[cs]e|advisor(y|ies)|warnings?|visas?|entry (rules?|requirements?)|esta|dfat|worr(y|ied)|concerned|dodgy|unrest|crime|jabs?|vaccin\w+|paperwork|passports?|government.{0,12} say(s|ing)?)\b/,
  ],
  [
    "household",
    /\b(split|mix|combine|pool|stretch|enough points|(our|my) (balances?|wallet)|household|how should .{0,20}\bpay|between (us|my|our)\b.{0,60}\b(points|miles|velocity|qantas)|points .{0,20}cover)\b/,
  ],
  ["holiday", /\b(plan(ning)?|itinerary|organise)\b/],
  [
    "guide",
    /\b(hotels?|accommodation|where to stay|weather|things to do|restaurants?|time (difference|zone))\b/,
  ],
  [
    "dates",
    /\b(flexible|flexibility|give or take|dates? (can|could|might) (move|shift|change)|(move|shift|change) (the|our|my) dates?|(cheap(er|est)|best|which|what|other|nearby) (days?|dates?)|days? (either (side|way)|earlier|later))\b/,
  ],
  [
    "estimate",
    /\b((book|buy) now|or wait|should (i|we) (book|buy|wait)|(when|time) to (book|buy)|(good|fair|decent|reasonable|usual|typical|normal|average) (price|fare)|hold(ing)? off|worth waiting|(get|getting|be) (any )?(cheaper|dearer)(?= if| later| closer|\W*$)|too (much|dear|expensive)|overpriced|cheapest (time|month)|usually|typically|normally|go (up|down)|(prices?|fares?) (drop|fall|rise))\b/,
  ],
  [
    "deals",
    /\b(deals?|specials?|sales?|bargains?|sweet spots?|anywhere|somewhere|where (can|could) (i|we) (go|fly))\b/,
  ],
  ["flights", /\b(cash or points|points or cash|pay cash|worth (using|it))\b/],
  ["rewards", /\b(points|pts|miles|avios|rewards?|redeem|redemption|award|velocity|krisflyer)\b/],
  [
    "airports",
    /\b((which|what|nearest|closest) airports?|airports? (in|near|for|serves?|codes?)|code for)\b/,
  ],
  ["flights", /\b(flights?|fl(y|ying|ies)|(air)?fares?|tickets?)\b/],
] as const;

export type Topic = (typeof TOPICS)[number][0];

export const NONSTOP =
  /\b(direct|non[ -]?stop|(no|without|avoid(ing)?) (any |a )?(stop(-?over)?s?|lay-?overs?|connections?))\b/;
const OPEN_QUESTION = /^\W*(what(?! about| if)|who|why|when|is|does|tell me)\b/;
const FARE_WORDS =
  /\b(cheap\w*|costs?|prices?|how much|expensive|set (me|us) back|damage|way to|get to)\b/;

/** In lower case. A question about one place is not a search for flights, but one about a route is. */
export function readTopic(text: string, namesRoute: boolean): Topic | undefined {
  const topic = TOPICS.find(([, words]) => words.test(text.replace(NONSTOP, "_")))?.[0];
  if (topic || namesRoute) return topic;
  return OPEN_QUESTION.test(text) && !FARE_WORDS.test(text) ? "guide" : undefined;
}

/** Whether it asks how something works, rather than about one trip. */
export function asksHow(text: string): boolean {
  return /\b(how (do|does|to|can)|what (is|are) an?|what does|why|explain|where can(?! (i|we) (go|fly))|best way|can i book|which is better)\b|\b(vs|versus|qantas or velocity|velocity or qantas)\b/.test(
    text,
  );
}

const PROGRAMME_WORDS: [ProgrammeId, RegExp][] = [
  ["QFF", /\b(qantas|quantas|qff)\b/],
  ["VELOCITY", /\b(velocity|virgin)\b/],
  ["KRISFLYER", /\bkris ?flyer\b/],
  ["QATAR", /\b(qatar|privilege club)\b/],
  ["EMIRATES", /\b(emirates|skywards)\b/],
  ["ASIAMILES", /\b(asia ?miles|cathay)\b/],
  ["AADVANTAGE", /\b(aadvantage|american airlines)\b/],
  ["BA", /\b(ba|british airways)\b/],
  ["ATMOS", /\b(atmos|alaska)\b/],
  ["AEROPLAN", /\b(aeroplan|air canada)\b/],
];

/** The one programme that lower-case text names. Naming two is a comparison, and gives none. */
export function readProgramme(text: string): ProgrammeId | undefined {
  const named = PROGRAMME_WORDS.filter(([, words]) => words.test(text));
  return named.length === 1 ? named[0]?.[0] : undefined;
}
