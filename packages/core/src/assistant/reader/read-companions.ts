import { COUNT, readCount } from "./numbers";

const ONE =
  "wife|husband|partner|fianc[eé]e?|(?:girl|boy)friend|hubby|missus|other half|mum|dad|mother|father|brother|sister|son|daughter|friend|mate|colleague|nan|grandma|grandpa|cousin";
const SEVERAL = "friends|mates|colleagues|others|brothers|sisters|cousins";
const PAIRS = "parents|in-laws|grandparents";
const PERSON = `(?:(?:my|our|the|a) )?(?:${ONE}|${PAIRS})\\b(?!['’]s)|${COUNT} (?:of my )?(?:${SEVERAL})\\b`;
const SPEAKER = "(?:me|myself|i)\\b";
const AND = "(?:,? (?:and|&|\\+|plus) |, )";
const PEOPLE = `(?:${PERSON})(?:${AND}(?:${PERSON}))*`;
/** Someone who is only mentioned, such as a friend being visited, is not travelling. */
const COMPANY = new RegExp(
  `\\b(?:(?<!stay(?:ing)? |up )with |taking |bringing |${SPEAKER}${AND})(${PEOPLE})|\\b(${PEOPLE})${AND}${SPEAKER}`,
);

function headsIn(person: string): number {
  if (new RegExp(PAIRS).test(person)) return 2;
  return new RegExp(SEVERAL).test(person) ? readCount(person.split(" ")[0] ?? "") : 1;
}

/** How many go with the speaker in "me and two mates" or "my wife, my brother and I". */
export function countCompanions(text: string): number {
  const people = text.match(COMPANY)?.slice(1).find(Boolean) ?? "";
  return (people.match(new RegExp(PERSON, "g")) ?? []).reduce((sum, it) => sum + headsIn(it), 0);
}
