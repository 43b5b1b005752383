import { type Case, GIVEN, inDays, inMonth, onDay, onWeekday } from "./case";

const HANOI = "Sydney to Hanoi on 15 May returning 29 May for 2 adults";

/** Model-labelled. Never change the reader to pass one: move the set to development and write anew. */
// biome-ignore format: a compact table
export const HELD_OUT_CASES: Case[] = [
  { question: "Work's sending me to Jakarta on 17 August, I'm based in Perth", tools: ["search_flights"], args: { from: "PER", to: "CGK", departDate: onDay("08-17") } },
  { question: "Taking Mum and Dad over to Christchurch from Melbourne, 5 Feb till the 16th", tools: ["search_flights"], args: { from: "MEL", to: "CHC", departDate: onDay("02-05"), returnDate: onDay("02-16"), adults: 3 } },
  { question: "2 seats Newcastle to Brisbane Monday morning", tools: ["search_flights"], args: { from: "NTL", to: "BNE", departDate: onWeekday(1), adults: 2 } },
  { question: "honeymoon! Sydney to Paris up the pointy end, leaving 21 Sept for 3 weeks", tools: ["search_flights"], args: { from: "SYD", to: "PAR", departDate: onDay("09-21"), returnDate: onDay("10-12"), adults: 2, cabin: "business" } },
  { question: "Get me out of Alice Springs and into Adelaide in three days", tools: ["search_flights"], args: { from: "ASP", to: "ADL", departDate: inDays(3) } },
  { question: "we're a couple with a toddler who's 3, looking at Broome from Perth late June", tools: ["search_flights"], args: { from: "PER", to: "BME", departDate: inMonth(6), adults: 2, children: 1 } },
  { question: "BNE/MNL out 11 Dec back 8 Jan 4 pax", tools: ["search_flights"], args: { from: "BNE", to: "MNL", departDate: onDay("12-11"), returnDate: GIVEN, adults: 4 } },
  { question: "Melbourne to Delhi in November without changing planes", tools: ["search_flights"], args: { from: "MEL", to: "DEL", departDate: inMonth(11), directOnly: true } },
  { question: "My daughter needs to fly home to Hobart from Canberra on March 28th", tools: ["search_flights"], args: { from: "CBR", to: "HBA", departDate: onDay("03-28"), adults: 1 } },
  { question: "footy trip, eight blokes, Adelaide to Melbourne on the 24th of April", tools: ["search_flights"], args: { from: "ADL", to: "MEL", departDate: onDay("04-24"), adults: 8 } },
  { question: "actually my sister's coming too", after: HANOI, tools: ["search_flights"], args: { from: "SYD", to: "HAN", departDate: onDay("05-15"), adults: 3 } },
  { question: "push it back a week", after: HANOI, tools: ["search_flights"], args: { to: "HAN", departDate: onDay("05-22"), returnDate: onDay("06-05") } },
  { question: "how many Velocity points is that?", after: HANOI, tools: ["quote_rewards"], args: { from: "SYD", to: "HAN", programme: "VELOCITY" } },
  { question: "let me know if it goes below 700", after: HANOI, tools: ["propose_alert"], args: { from: "SYD", to: "HAN", target: 700 } },
  { question: "Am I being ripped off at $620 for Sydney to Perth on 3 July?", tools: ["estimate_fare"], args: { from: "SYD", to: "PER", departDate: onDay("07-03") } },
  { question: "roughly what should I budget for Brisbane to Los Angeles return in October", tools: ["estimate_fare", "search_flights"], args: { from: "BNE", to: "LAX", departDate: inMonth(10), returnDate: GIVEN } },
  { question: "Not fussed which day, sometime near 9 August, Melbourne to Darwin, whatever's cheapest", tools: ["compare_dates"], args: { from: "MEL", to: "DRW", departDate: onDay("08-09") } },
  { question: "Could I do Perth to Dubai in first on Skywards miles?", tools: ["quote_rewards"], args: { from: "PER", to: "DXB", cabin: "first", programme: "EMIRATES" } },
  { question: "Avios price Sydney to Hong Kong", tools: ["quote_rewards"], args: { from: "SYD", to: "HKG" } },
  { question: "Whose points should we use for the four of us, Brisbane to Singapore in January?", tools: ["plan_household"], args: { from: "BNE", to: "SIN", departDate: inMonth(1) } },
  { question: "Where can I go on the cheap from Hobart?", tools: ["find_deals"], args: { from: "HBA" } },
  { question: "Is there a sale on to New Zealand?", tools: ["find_deals"] },
  { question: "Our connection in Vancouver is only two hours. Do Aussies need an eTA for that?", tools: ["check_transit"], args: { airport: "YVR" } },
  { question: "Is Turkey OK to visit with everything that's going on?", tools: ["get_travel_advice"], args: { country: "TR" } },
  { question: "how long can I stay in Indonesia on an Australian passport", tools: ["get_travel_advice"], args: { country: "ID" } },
  { question: "Give me a heads-up when Adelaide to Bali on 12 Oct hits $400", tools: ["propose_alert"], args: { from: "ADL", to: "DPS", departDate: onDay("10-12"), target: 400 } },
  { question: "Where do you land if you fly to Osaka?", tools: ["find_airports"], args: { query: "OSA" } },
  { question: "do my points expire if I don't fly for a while", tools: ["search_guides"] },
  { question: "What's the population of Perth?", tools: [] },
  { question: "Help me with my tax return", tools: [] },
];
