import { afterAll, beforeAll, expect, test } from "bun:test";
import { TEST_NOW } from "@flights/api/testing";
import { readConversation } from "@flights/core/assistant/reader/read-question";
import { addDays } from "@flights/core/time/plain-date";
import { testDatabases } from "@flights/db/testing";
import { createChatModel } from "@flights/providers/openai/chat-model";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { onDay } from "./case";
import { DEVELOPMENT_CASES } from "./development-cases";
import { startExaminer } from "./examiner";

const CASE = {
  question: "Points from Sydney to Tokyo on 10 April?",
  tools: ["quote_rewards"],
  args: { from: "SYD", to: "TYO", departDate: onDay("04-10") },
};
const INPUT = { from: "sydney", to: "NRT", departDate: "2027-04-10" };
const RIGHT = { name: "quote_rewards", input: INPUT };
const PASS = { tool: null, arguments: null, prices: null };

const parts = new AsyncDisposableStack();
let model;
let examiner;
beforeAll(async () => {
  const { db } = parts.adopt(await testDatabases()[0].open(), (database) => database.close());
  model = parts.adopt(startFakeOpenAi(), (fake) => fake.stop());
  const chatModel = createChatModel({ url: model.url, name: "scripted" });
  examiner = parts.use(await startExaminer({ db, chatModel, now: () => TEST_NOW }));
}, 60_000);
afterAll(() => parts.disposeAsync());

test.each([
  ["passes a right answer", RIGHT, "It takes **30,400** Qantas points.", {}],
  [
    "catches a wrong tool",
    { name: "find_deals", input: {} },
    "Here.",
    { tool: "called find_deals", arguments: "wrong tool" },
  ],
  [
    "catches a wrong argument",
    { ...RIGHT, input: { ...INPUT, departDate: "2027-10-04" } },
    "Here.",
    { arguments: 'departDate was "2027-10-04"' },
  ],
  [
    "catches an invented price",
    RIGHT,
    "It takes 31k points, or $611.",
    { prices: "no tool returned 31000 points, 611 dollars" },
  ],
])("the scorer %s", async (_, call, text, faults) => {
  model.script({ toolCalls: [call] }, { text });
  expect(await examiner.examine(CASE)).toEqual({ ...PASS, ...faults });
});

test("the development questions' dates are labelled rightly all year round", () => {
  const wrong = [];
  for (let day = 0; day < 365; day += 11) {
    const today = addDays("2027-01-01", day);
    for (const { question, after = "", args } of DEVELOPMENT_CASES) {
      if (!args?.departDate) continue;
      const { departDate = "" } = readConversation([after, question], { today, state: "NSW" });
      if (!args.departDate(departDate, today)) wrong.push([today, question, departDate]);
    }
  }
  expect(wrong).toEqual([]);
});
