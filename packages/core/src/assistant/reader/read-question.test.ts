import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { addDays } from "../../time/plain-date";
import { readPlace } from "./read-places";
import { readConversation, readQuestion } from "./read-question";

/** A Friday. */
const SETTING = { today: "2026-12-25", state: "NSW" };
const read = (question) => readQuestion(question, SETTING);
const ends = ({ from, to }) => `${from?.place.code ?? ""}>${to?.place.code ?? ""}`;

describe("places", () => {
  test.each([
    ["Find cheap flights from Sydney to Tokyo", "SYD>TYO"],
    ["to new york from the gold coast", "OOL>NYC"],
    ["syd-mel", "SYD>MEL"],
    ["per to lhr", "PER>LHR"],
    ["BNE DPS", "BNE>DPS"],
    ["Brissie to KL", "BNE>KUL"],
    ["melb to LA", "MEL>LAX"],
    ["Syndey to Tokio", "SYD>TYO"],
    ["from Melborne to the Phillipines", "MEL>MNL"],
    ["to los angelos", ">LAX"],
    ["I'm in Perth and want to see Japan", "PER>TYO"],
    ["Tokyo, Japan", ">TYO"],
    ["Sydney to London via Singapore", "SYD>LON"],
    ["fly Singapore Airlines to Paris", ">PAR"],
    ["Ho Chi Minh City", ">SGN"],
    ["São Paulo", ">SAO"],
    ["flights to nice", ">NCE"],
    ["a trip to the US", ">LAX"],
    ["FLIGHTS FOR THE TWO OF US TO BALI", ">DPS"],
    ["Can you get us a nice day out in the sun?", ">"],
    ["how to split the price per bag in AUD", ">"],
    ["I want to use points to buy a sim", ">"],
    ["London to Australia", "LON>SYD"],
    ["to the goldy", ">OOL"],
    ["to Wellington, we're all in Brisbane", "BNE>WLG"],
    ["a wedding in Rome, I'm up in Cairns", "CNS>ROM"],
    ["to Narnia", ">"],
  ])("%s", (question, expected) => {
    expect(ends(read(question))).toBe(expected);
  });

  test.each([
    ["nrt", "NRT"],
    ["Goa", "GOI"],
    ["GOA", "GOA"],
    ["Tokyo (HND)", "HND"],
    ["Denpasar, Indonesia", "DPS"],
    ["", undefined],
  ])("a field holding %p", (text, code) => {
    expect(readPlace(text)?.place.code).toBe(code);
  });
});

describe("dates", () => {
  test.each([
    ["on 3/4", "2027-04-03"],
    ["3/4/27 returning 17/4/27", "2027-04-03 2027-04-17"],
    ["2027-04-03", "2027-04-03"],
    ["10-24 April", "2027-04-10 2027-04-24"],
    ["April 10 to April 24", "2027-04-10 2027-04-24"],
    ["the 3rd of March", "2027-03-03"],
    ["28 Dec to 5 Jan", "2026-12-28 2027-01-05"],
    ["tomorrow", "2026-12-26"],
    ["next Friday", "2027-01-01"],
    ["in two weeks", "2027-01-08"],
    ["two weeks from now", "2027-01-08"],
    ["3 May to 10 May", "2027-05-03 2027-05-10"],
    ["May 3-10", "2027-05-03 2027-05-10"],
    ["20 April, back 2 May", "2027-04-20 2027-05-02"],
    ["4 Nov, home on the 18th", "2027-11-04 2027-11-18"],
    ["25 May until the 3rd", "2027-05-25 2027-06-03"],
    ["20 Dec, returning 4 Jan", "2027-12-20 2028-01-04"],
    ["in June, back in August", "2027-06-15 2027-08-15"],
    ["return in August", "2027-08-15"],
    ["the last week of July", "2027-07-25"],
    ["in a fortnight", "2027-01-08"],
    ["3.4.27 for a couple of weeks", "2027-04-03 14"],
    ["on the 14th", "2027-01-14"],
    ["in April", "2027-04-15"],
    ["late May", "2027-05-25"],
    ["next month", "2027-01-15"],
    ["in December", "2026-12-31"],
    ["in April for two weeks", "2027-04-15 14"],
    ["a fortnight from 3 May", "2027-05-03 14"],
    ["a 5-day trip", "5"],
    ["July school holidays", "2027-07-03 2027-07-19"],
    ["from Perth to Bali in the spring holidays", "2027-09-25 2027-10-10"],
    ["at Easter", "2027-03-26 2027-03-29"],
    ["on Boxing Day", "2026-12-26"],
    ["to Perth on Australia Day", "2027-01-26"],
    ["Anzac Day", "2027-04-25"],
    ["our 18 month old, 3 May", "2027-05-03"],
    ["kids aged 4 and 9, 3 May", "2027-05-03"],
    ["3 May, or 2 days either side", "2027-05-03"],
    ["a couple of days either way", ""],
    ["to Christmas Island", ""],
    ["may I see deals right now", ""],
    ["a 6-hour layover for 2 adults under $1,200", ""],
  ])("%s", (question, expected) => {
    const { departDate, returnDate, nights } = read(question);
    expect([departDate, returnDate, nights].filter(Boolean).join(" ")).toBe(expected);
  });

  test.each([
    ["to Bali 31/2", "31/2"],
    ["10 June back 31 June", "31 june"],
    ["on the 31st of April", "31st of april"],
    ["Feb 30", "feb 30"],
    ["13/13/27", "13/13/27"],
    ["2027-02-30", "2027-02-30"],
    ["29/2", "29/2"],
    ["29/2/2028", undefined],
    ["split it 50/50", undefined],
    ["in May 2027", undefined],
    ["in June 35,000 points", undefined],
    ["3 June 45 people", undefined],
  ])("what is impossible in %p", (question, written) => {
    expect(read(question).impossibleDate).toBe(written);
  });

  test("any day of the coming year is read back, written day first", () => {
    const days = fc.integer({ min: 0, max: 2000 }).map((n) => addDays("2026-01-01", n));
    const property = fc.property(days, fc.integer({ min: 1, max: 360 }), (today, ahead) => {
      const date = addDays(today, ahead);
      const question = `to Bali on ${Number(date.slice(8))}/${Number(date.slice(5, 7))}`;
      fc.pre(!date.endsWith("02-29"));
      expect(readQuestion(question, { ...SETTING, today }).departDate).toBe(date);
    });
    fc.assert(property, { seed: 8 });
  });
});

test.each([
  ["family of four", [2, 2, 0]],
  ["family of 5 with 3 kids", [2, 3, 0]],
  ["2 adults and a baby", [2, 0, 1]],
  ["my wife and I with two kids", [2, 2, 0]],
  ["three of us", [3, 0, 0]],
  ["2 adults, 2 kids aged 1 and 13", [3, 0, 1]],
  ["3 kids aged 4, 7 and 12, 2 adults", [3, 2, 0]],
  ["2 adults and 2 kids (18 months and 5)", [2, 1, 1]],
  ["me, hubby and our 18 month old", [2, 0, 1]],
  ["2 adults, 2 kids and a one-year-old", [2, 2, 1]],
  ["2 adults with a 3 and 6 year old", [2, 2, 0]],
  ["2 adults and a baby aged 1", [2, 0, 1]],
  ["2 adults aged 65 and 70", [2, 0, 0]],
  ["my wife and I and 2 teens", [4, 0, 0]],
  ["5 people including 2 kids", [3, 2, 0]],
  ["to Bali for 2", [2, 0, 0]],
  ["with three mates", [4, 0, 0]],
  ["my wife, my brother and me", [3, 0, 0]],
  ["bringing my parents", [3, 0, 0]],
  ["with my son, aged 6", [1, 1, 0]],
  ["single dad with our 6yo twins", [1, 2, 0]],
  ["meeting my friend in Rome", undefined],
  ["staying with my sister", undefined],
  ["for 2 weeks", undefined],
  ["for 200,000 points", undefined],
])("party: %s", (question, expected) => {
  const { party } = read(question);
  expect(party && [party.adults, party.children, party.infants]).toEqual(expected);
});

test.each([
  ["premium economy", "premium_economy"],
  ["in Business", "business"],
  ["first class", "first"],
  ["a business trip in the first week of May", undefined],
])("cabin: %s", (question, cabin) => {
  expect(read(question).cabin).toBe(cabin);
});

test.each([
  ["with 2 checked bags", 2],
  ["2 adults and 2 suitcases", 1],
  ["2 adults, a bag each", 1],
  ["carry-on only", 0],
  ["for 2", undefined],
])("bags each: %s", (question, bags) => {
  expect(read(question).bags).toBe(bags);
});

test.each([
  ["What am I looking at for Perth to Broome over Easter?", undefined],
  ["what would Bali set us back", undefined],
  ["is jetstar or virgin cheaper to Cairns", undefined],
  ["Sydney to London, no layovers", undefined],
  ["do I need jabs for India", "advice"],
  ["What's the cheapest time to go to Japan?", "estimate"],
  ["What is Bali like?", "guide"],
  ["What's the time difference between Perth and London?", "guide"],
  ["where can I go with 80000 velocity points", "deals"],
])("topic: %s", (question, topic) => {
  expect(read(question).topic).toBe(topic);
});

test.each([
  ["I have 240k Qantas points", true],
  ["we've got about 1.2m velocity", true],
  ["Bali with 80,000 points", true],
  ["is 80,000 points a good price?", undefined],
  ["I have 2 kids and some points", undefined],
])("a balance: %s", (question, isStated) => {
  expect(read(question).statesBalance).toBe(isStated);
});

describe("follow-ups", () => {
  const FIRST = "Perth to Tokyo 10-24 April for 2 adults";
  const after = (...questions) => readConversation([FIRST, ...questions], SETTING);

  test.each([
    [["what about business?"], "PER>TYO", { cabin: "business", returnDate: "2027-04-24" }],
    [["how about Osaka"], "PER>OSA", { departDate: "2027-04-10" }],
    [["and in June?"], "PER>TYO", { departDate: "2027-06-15", nights: 14 }],
    [["what is a hack?", "how many points?"], "PER>TYO", { topic: "rewards" }],
    [["is it safe there?"], "PER>TYO", { topic: "advice" }],
    [["back on the 30th"], "PER>TYO", { departDate: "2027-04-10", returnDate: "2027-04-30" }],
    [["a week later"], "PER>TYO", { departDate: "2027-04-17", returnDate: "2027-05-01" }],
    [["stay 3 nights longer"], "PER>TYO", { departDate: "2027-04-10", returnDate: "2027-04-27" }],
    [["add a baby", "one more adult"], "PER>TYO", { party: { adults: 3, infants: 1 } }],
    [["how much more for 3 adults?"], "PER>TYO", { party: { adults: 3 } }],
    [["the other way round"], "TYO>PER", { departDate: "2027-04-10" }],
    [["best deals"], "PER>", { topic: "deals" }],
  ])("%p", (questions, route, expected) => {
    expect(ends(after(...questions))).toBe(route);
    expect(after(...questions)).toMatchObject(expected);
  });

  test("an impossible date is named once, and its correction keeps the trip", () => {
    expect(after("make it 31/6").impossibleDate).toBe("31/6");
    expect(after("make it 31/6", "30/6")).toEqual(after("30/6"));
  });

  test("one way drops the return, a new trip drops the dates, and nonsense inherits nothing", () => {
    expect(after("one way").returnDate).toBeUndefined();
    expect(after("flights to Fiji").departDate).toBeUndefined();
    expect(after("asdf")).toEqual({});
  });
});
