import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { testDatabases } from "@flights/db/testing";
import { createChatModel } from "@flights/providers/openai/chat-model";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { z } from "zod";
import { startTestSite } from "../auth/test-site";
import { InputError } from "../errors";
import { FAILURE_MESSAGES } from "./failures";
import { MAX_TOOL_CALLS } from "./guard-tools";
import { LAST_STEP } from "./instructions";
import { MAX_STEPS } from "./send-from-model";

setDefaultTimeout(60_000);

const KEY = "sk-not-a-real-key";
const FIND = { name: "find", input: { to: "NRT" } };

let database;
let model;
beforeAll(async () => {
  database = await testDatabases()[0].open();
  model = startFakeOpenAi({ key: KEY });
});
afterAll(async () => {
  await model.stop();
  await database.close();
});

/** Asks one question of a model that has one tool, which may throw. */
async function ask({ thrown, url = model.url, key = KEY, ...options } = {}) {
  const logs = [];
  const log = ({ err, ...fields }) => logs.push(JSON.stringify([fields, err, err?.message]));
  const find = {
    inputSchema: z.object({ to: z.string() }),
    execute: () =>
      thrown ? Promise.reject(thrown) : { summary: { fare: "$1,217" }, cards: [{ kind: "fare" }] },
  };
  await using site = startTestSite(database.db, {
    logger: { info: log, warn: log, error: log },
    chatModel: createChatModel({ url, key, name: "scripted" }),
    assistantTools: () => ({ find }),
    ...options,
  });
  const { browser, id } = await site.signUp();
  const answer = await browser.mutate("assistant.ask", { message: "Flights to Tokyo?" });
  const [usage] = await database.client`select * from assistant_usage where user_id = ${id}`;
  return { ...answer, usage, logs: logs.join(), practices: site.services.practices };
}

describe("a model's failure", () => {
  async function expectExplained(outcome, options) {
    const { error, usage, logs } = await ask(options);
    expect(error).toMatchObject({ httpStatus: 502, message: FAILURE_MESSAGES[outcome] });
    expect(usage).toMatchObject({ outcome, reserved_tokens: 0 });
    expect(logs).toContain(outcome);
    expect(logs).not.toMatch(/sk-|Tokyo/);
    return usage;
  }

  test.each([
    [{ status: 429 }, "throttled"],
    [{ status: 404 }, "unknown_model"],
    [{ status: 400, code: "model_not_found" }, "unknown_model"],
    [{ status: 400 }, "refused"],
    [{ status: 307 }, "refused"],
    [{ status: 500 }, "server_error"],
  ])("is explained and costs nothing: %j", async (step, outcome) => {
    model.script(step);
    expect((await expectExplained(outcome)).input_tokens).toBe(0);
  });

  test.each([
    ["a dropped connection", { text: "Half an", ending: "cut" }, "broken"],
    ["a stream that ends early", { text: "Half an", ending: "early" }, "broken"],
    ["a stream with nothing in it", { ending: "early" }, "broken"],
    ["a stream that ends in a tool call", { toolCalls: [FIND], ending: "early" }, "broken"],
    ["an error in the stream", { text: "Half an", ending: "error" }, "broken"],
    ["an error before any words", { ending: "error" }, "broken"],
    ["output without end", { text: "a".repeat(40_000), ending: "hang" }, "broken"],
    ["an empty answer", { text: " " }, "empty"],
  ])("is explained and counted: %s", async (_name, step, outcome) => {
    model.script(step);
    expect((await expectExplained(outcome)).input_tokens).toBeGreaterThan(0);
  });

  test("is explained: a bad key", () => expectExplained("bad_key", { key: "sk-wrong" }));

  test("is explained: a server that is down", async () => {
    const stopped = startFakeOpenAi();
    await stopped.stop();
    await expectExplained("unreachable", { url: stopped.url });
  });

  test.each(["silenceMs", "askMs"])("is explained: no end within %s", async (timing) => {
    model.script({ ending: "hang" });
    await expectExplained("timeout", { assistantTimings: { [timing]: 100 } });
  });
});

test.each([
  ["arguments of the wrong shape", { ...FIND, input: { to: 7 } }, /Invalid input/, null],
  ["arguments that are not JSON", { ...FIND, input: '{"to":' }, /Invalid input/, null],
  ["an unknown tool", { name: "book", input: {} }, /unavailable tool/, null],
  ["a tool's refusal", FIND, /to: No such airport/, new InputError("to", "No such airport")],
  ["a tool's crash, without its words", FIND, /answer is unknown/, new Error("select secret")],
])("the model is told of %s, and recovers", async (_name, call, told, thrown) => {
  model.script({ toolCalls: [call] }, { text: "Which city?" });
  const { reply, usage } = await ask({ thrown });
  expect(model.requests[1].messages.at(-1).content).toMatch(told);
  expect(JSON.stringify(model.requests)).not.toContain("secret");
  expect(reply).toBe("Which city?");
  expect(usage.tools).not.toContain("book");
});

test("the last step has no tools, and a model that calls them anyway is stopped", async () => {
  model.script(...Array(20).fill({ toolCalls: [FIND, FIND, FIND] }));
  const { reply, cards } = await ask();
  expect(model.requests).toHaveLength(MAX_STEPS);
  expect(model.requests.at(-1).tools).toBeUndefined();
  expect(model.requests.at(-1).messages[0].content).toEndWith(LAST_STEP);
  expect(cards).toHaveLength(MAX_TOOL_CALLS);
  expect(reply).toContain("added no words");
});

test.each([
  ["reported", { usage: { input: 25_000, output: 10 } }],
  ["estimated", { usage: null, toolCalls: [{ ...FIND, input: { to: "a".repeat(30_000) } }] }],
])("a costly answer comes to its last step sooner, by %s tokens", async (_name, costly) => {
  const step = { toolCalls: [FIND], ...costly };
  model.script(step, step, step, step);
  await ask();
  expect(model.requests.length).toBeLessThan(MAX_STEPS);
  expect(model.requests.at(-1).tools).toBeUndefined();
});

test("an answer that is cut short says so", async () => {
  model.script({ text: "Day one:", finishReason: "length" });
  expect((await ask()).reply).toMatch(/^Day one:\n\nThis answer was cut short/);
});

test.each([
  ["It is about $1,200 each, so $2,434 for two.", []],
  ["It is $1,217, or $899 in May. Or pay 55,000 Qantas points", ["$899", "55,000 Qantas points"]],
])("figures that no tool gave are named: %s", async (text, expected) => {
  model.script({ toolCalls: [FIND] }, { text });
  expect(await ask()).toMatchObject({ reply: text, unsupportedFigures: expected });
});

test("the privacy policy names the model only when there is one", async () => {
  const named = async (options) => JSON.stringify((await ask(options)).practices.outsideServices);
  expect(await named()).toContain(`scripted at ${new URL(model.url).host}`);
  expect(await named({ chatModel: null })).not.toContain("AI model");
});
