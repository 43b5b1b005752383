import { type Api, LOWER_LIMITS, SEPARATOR, type Shape, UPPER_LIMITS } from "./shape";

/** Each lets in fewer callers than the one before, or other ones. */
const LOOSER_ACCESS: Record<string, string[]> = {
  user: ["public"],
  recent: ["public", "user"],
  admin: ["public", "user"],
};

const isRule = (term: string): boolean => /^(\w+=|pattern$)/.test(term);
const isLiteral = (term: string): boolean => /^("|-?\d|true$|false$)/.test(term);
const kindOf = (term: string): string => (isLiteral(term) ? typeof JSON.parse(term) : term);

function allows(terms: string[], term: string): boolean {
  const kind = kindOf(term);
  if (term === "integer" && terms.includes("number")) return true;
  if (kind === "number" && /^-?\d+$/.test(term) && terms.includes("integer")) return true;
  return [term, kind, "unknown"].some((wider) => terms.includes(wider));
}

function isStricter(rule: string, before: string[]): boolean {
  const [name, limit] = rule.split("=");
  if (name === "default" || before.includes(rule)) return false;
  const old = Number(before.find((term) => term.startsWith(`${name}=`))?.split("=")[1]);
  if (LOWER_LIMITS.some((lower) => lower === name)) return !(Number(limit) <= old);
  if (UPPER_LIMITS.some((upper) => upper === name)) return !(Number(limit) >= old);
  return true;
}

/** Whatever could be sent must still be taken, and mean the same. */
function inputBreaks(before: string[], after: string[]): string[] {
  const refused = before.filter((term) => !isRule(term) && !allows(after, term));
  const lostDefaults = before.filter((it) => it.startsWith("default=") && !after.includes(it));
  const stricter = after.filter((term) => isRule(term) && isStricter(term, before));
  return [
    ...refused.map((term) => (term === "absent" ? "is now required" : `no longer takes ${term}`)),
    ...lostDefaults.map((term) => `no longer has ${term}`),
    ...stricter.map((term) => `is narrowed by ${term}`),
  ];
}

/** A list of names may grow, but nothing may arrive as another type, or lose its name. */
function outputBreaks(before: string[], after: string[]): string[] {
  const strange = after.filter((term) => !allows(before.map(kindOf), term));
  const lost = before.filter((term) => isLiteral(term) && !allows(after, term));
  return [
    ...strange.map((term) => `may now be ${term}`),
    ...lost.map((term) => `is no longer ever ${term}`),
  ];
}

function pathBreaks(path: string, before: string, after: string | undefined): string[] {
  if (after === undefined) return ["was removed"];
  if (after === before) return [];
  const terms = [before.split(SEPARATOR), after.split(SEPARATOR)] as const;
  if (path.startsWith("input")) return inputBreaks(...terms);
  if (path.startsWith("output")) return outputBreaks(...terms);
  if (path === "access" && LOOSER_ACCESS[before]?.includes(after)) return [];
  return [`changed from ${before} to ${after}`];
}

/** A field inside an object that could not be sent before may be required. */
function newlyRequired(before: Shape, after: Shape): string[] {
  return Object.entries(after).flatMap(([path, terms]) => {
    const parent = /^(input.*)\.[^.[]+$/.exec(path)?.[1];
    const couldBeSent = parent && before[parent]?.split(SEPARATOR).includes("object");
    return couldBeSent && !(path in before) && !terms.split(SEPARATOR).includes("absent")
      ? [`${path} is new and required`]
      : [];
  });
}

/** Every way in which a program written for `released` could fail on `current`. */
export function findBreaks(released: Api, current: Api): string[] {
  return Object.entries(released).flatMap(([subject, before]) => {
    const after = current[subject];
    if (!after) return [`${subject} was removed`];
    const changed = Object.entries(before).flatMap(([path, terms]) =>
      pathBreaks(path, terms, after[path]).map((problem) => `${path} ${problem}`),
    );
    return [...changed, ...newlyRequired(before, after)].map((text) => `${subject}: ${text}`);
  });
}
