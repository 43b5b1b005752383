import type { Answer } from "@flights/core/assistant/answer";
import { readPlaces } from "@flights/core/assistant/reader/read-places";
import { type Reading, readConversation } from "@flights/core/assistant/reader/read-question";
import type { Turn } from "@flights/core/assistant/request";
import { listOf } from "@flights/core/format/words";
import { findPlace } from "@flights/core/places/find-place";
import { InputError, RateLimitError } from "../../errors";
import type { ToolContext } from "../tool-context";
import { homeOf } from "../tools/home";
import {
  answerAdvice,
  answerAirports,
  answerDeals,
  answerFromGuides,
  answerTransit,
  type Paragraphs,
} from "./general-answers";
import { settleTrip } from "./settle-trip";
import { ToolLog } from "./tool-log";
import { TRIP_ANSWERS } from "./trip-answers";

const NO_MODEL =
  "*No AI model is set up, so I read your question by simple rules and answer from this site's own data.*";
const EXAMPLES = [
  "- Flights from Melbourne to Bali in the July school holidays for a family of four",
  "- How many Qantas points to London in business?",
  "- Do I need a visa for Vietnam?",
].join("\n");
const NOT_UNDERSTOOD = [
  "Sorry, I didn't understand that. Try a question like one of these:",
  EXAMPLES,
];
const WHERE_TO = [
  "Where to? I didn't recognise a destination. Name a city, country or airport code, like this:",
  EXAMPLES,
];
const FLYING_TO = /\b(flights?|fly|flying|fares?|tickets?) to\b/i;
const BALANCE_NOT_USED =
  "I haven't used the balance that you typed. Enter it in your wallet, and a search will say whether it is enough.";

async function answerGuide(
  question: string,
  { programme, cabin }: Reading,
  tools: ToolLog,
): Promise<Paragraphs> {
  const guide = await answerFromGuides(readPlaces(question).rest, tools);
  if (!programme || !/\b(us(e|ing)|spend|redeem)\b/i.test(question)) return guide;
  const examples = await answerDeals({ programme, cabin }, tools);
  return [
    ...guide,
    ...examples,
    "Name a trip and I'll price it, or see [where your points can take you](/rewards/explore).",
  ];
}

async function answerTrip(
  topic: keyof typeof TRIP_ANSWERS,
  reading: Reading,
  tools: ToolLog,
): Promise<Paragraphs> {
  const { onward } = reading;
  const isReturn = reading.isReturn ?? (topic === "holiday" || undefined);
  const trip = settleTrip(isReturn ? { ...reading, isReturn } : reading, tools.context);
  if (!trip) return [];
  const answer = await TRIP_ANSWERS[topic](trip.input, tools, reading);
  return [
    ...answer,
    trip.assumed.length > 0 && `I assumed ${listOf(trip.assumed)}. Tell me what to change.`,
    onward && `I look up one destination at a time, so this leaves out ${onward.place.city}.`,
  ];
}

/** "To Woop Woop" must not be answered with the last trip's destination. */
function namesUnknownPlace(capitalised: RegExp, question: string): boolean {
  const { to, via } = readPlaces(question);
  return capitalised.test(question) && !to && !via;
}

/** Nothing, when the question lacks what its topic needs. */
async function answerTopic(
  question: string,
  reading: Reading,
  tools: ToolLog,
): Promise<Paragraphs> {
  const { topic = "flights", from, to, via } = reading;
  const place = (to ?? via)?.place ?? findPlace(tools.context.search?.to ?? "");
  switch (topic) {
    case "guide":
      return answerGuide(question, reading, tools);
    case "advice":
      if (namesUnknownPlace(/\b([Ii]s|to|for) (?!Austral)\p{Lu}/u, question)) return WHERE_TO;
      return place ? answerAdvice(place.country, tools) : [];
    case "transit": {
      const hub = (via ?? (from ? undefined : to))?.place;
      return hub ? answerTransit(hub, reading.departDate, tools) : [];
    }
    case "airports":
      return place ? answerAirports(to?.region ?? place.city, tools) : [];
    case "deals": {
      const deals = await answerDeals(reading, tools);
      if (deals.length > 0) return deals;
      const instead = to
        ? await answerTrip("flights", reading, tools)
        : await answerDeals({}, tools);
      return ["No listed deal matches that just now.", ...instead];
    }
    default:
      return namesUnknownPlace(/\bto \p{Lu}/u, question)
        ? WHERE_TO
        : answerTrip(topic, reading, tools);
  }
}

async function answerReading(
  question: string,
  reading: Reading,
  tools: ToolLog,
): Promise<Paragraphs> {
  if (reading.impossibleDate && reading.topic !== "guide") {
    return [
      `I can't find "${reading.impossibleDate}" on the calendar. Which dates did you mean? I read the day first, so 3/4 is 3 April.`,
    ];
  }
  const isBlank = Object.keys(reading).length === 0;
  const answer = isBlank ? [] : await answerTopic(question, reading, tools);
  if (answer.length > 0) return answer;
  if (reading.topic === "guide") return NOT_UNDERSTOOD;
  const isSearch = reading.from ?? reading.departDate ?? reading.party ?? FLYING_TO.test(question);
  const guide = isSearch ? [] : await answerGuide(question, reading, tools);
  if (guide.length > 0) return guide;
  return isBlank ? NOT_UNDERSTOOD : WHERE_TO;
}

function explain(error: unknown): Paragraphs {
  if (error instanceof RateLimitError) return [error.message];
  if (!(error instanceof InputError)) throw error;
  return [`I couldn't look that up. ${error.message.slice(`${error.field}: `.length)}.`];
}

/** Reads the question by rules, calls the tools that a model would, and words what they find. */
export async function answerWithoutModel(
  question: string,
  history: Turn[],
  context: ToolContext,
): Promise<Answer> {
  const earlier = history.filter(({ role }) => role === "user").map(({ content }) => content);
  const setting = { today: context.today, state: homeOf(context).state ?? "NSW" };
  const reading = readConversation([...earlier, question], setting);
  const tools = new ToolLog(context);
  const paragraphs = await answerReading(question, reading, tools).catch(explain);
  return {
    reply: [...paragraphs, reading.statesBalance && BALANCE_NOT_USED, NO_MODEL]
      .filter(Boolean)
      .join("\n\n"),
    cards: tools.cards,
    toolCalls: tools.calls,
    unsupportedFigures: [],
  };
}
