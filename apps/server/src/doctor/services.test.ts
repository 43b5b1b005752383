import { afterAll, describe, expect, test } from "bun:test";
import { startFakeBitre } from "@flights/testkit/fake-bitre";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { startFakeRates } from "@flights/testkit/fake-rates";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { FAKE_SERPAPI_KEY, startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { sampleDestinations, startFakeSmartraveller } from "@flights/testkit/fake-smartraveller";
import { FAKE_TWILIO_ACCOUNT, startFakeTwilio } from "@flights/testkit/fake-twilio";
import { inventItineraries } from "@flights/testkit/kiwi/invent-itineraries";
import { kiwiPayload, toolError, toolReply } from "@flights/testkit/kiwi/wire";
import { startLocalOidc } from "@flights/testkit/local-oidc";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { diagnose } from "./testing";

const MODEL_KEY = "fake-model-key";
const CALLS_TOOL = { toolCalls: [{ name: "find_airport", input: { city: "Sydney" } }] };

const mails = [];
const fakes = {
  Kiwi: startFakeKiwi(),
  SerpApi: startFakeSerpApi(),
  seats: startFakeSeatsAero(),
  Exchange: startFakeRates(),
  Smartraveller: startFakeSmartraveller(),
  BITRE: startFakeBitre(),
  Twilio: startFakeTwilio(),
  Mail: await startLocalSmtp((mail) => mails.push(mail)),
  Single: await startLocalOidc(),
  Assistant: startFakeOpenAi({ key: MODEL_KEY, reply: () => CALLS_TOOL }),
};
const hangsUp = Bun.listen({
  hostname: "127.0.0.1",
  port: 0,
  socket: { open: (socket) => socket.terminate(), data() {} },
});
afterAll(() => Promise.all([hangsUp, ...Object.values(fakes)].map((fake) => fake.stop())));

const DEAD = `127.0.0.1:${hangsUp.port}`;
const WORKING = {
  DATA_DIR: `${import.meta.dir}/no-data`,
  PUBLIC_URL: "http://localhost:3000",
  KIWI_URL: fakes.Kiwi.url,
  SERPAPI_URL: fakes.SerpApi.url,
  SERPAPI_KEY: FAKE_SERPAPI_KEY,
  SEATS_AERO_URL: fakes.seats.url,
  SEATS_AERO_KEY: FAKE_SEATS_AERO_KEY,
  RATES_URL: fakes.Exchange.url,
  SMARTRAVELLER_URL: fakes.Smartraveller.url,
  BITRE_URL: fakes.BITRE.url,
  TWILIO_URL: fakes.Twilio.url,
  TWILIO_ACCOUNT_SID: FAKE_TWILIO_ACCOUNT.accountSid,
  TWILIO_AUTH_TOKEN: FAKE_TWILIO_ACCOUNT.authToken,
  TWILIO_FROM: FAKE_TWILIO_ACCOUNT.from,
  SMTP_URL: fakes.Mail.url,
  MAIL_FROM: "flights@example.com",
  OIDC_ISSUER: fakes.Single.url,
  OIDC_CLIENT_ID: "flights",
  OPENAI_BASE_URL: fakes.Assistant.url,
  OPENAI_API_KEY: MODEL_KEY,
};

async function expectLine(name, changes, pattern) {
  const [line] = await diagnose(name, { ...WORKING, ...changes });
  expect(line).toMatch(pattern);
  expect(line).not.toMatch(/fake-|mistyped/);
}

test("working services are each called once, and no message is sent", async () => {
  const lines = await diagnose("", WORKING);
  expect(lines.filter((line) => !line.startsWith("ok"))).toEqual([
    expect.stringMatching(/^warning Database There is none/),
  ]);
  expect(lines).toHaveLength(16);
  const { Kiwi, SerpApi, seats, Exchange, Smartraveller, Twilio, Assistant } = fakes;
  const calls = [Kiwi, SerpApi, seats, Exchange, Smartraveller].map((fake) => fake.calls.length);
  expect([...calls, Assistant.requests.length]).toEqual([1, 2, 1, 1, 1, 1]);
  expect([mails, Twilio.calls]).toEqual([[], []]);
});

describe("a setting", () => {
  test.each([
    ["Kiwi", { KIWI_URL: "off" }, /^off .*KIWI_URL is off/],
    ["Kiwi", { KIWI_URL: `http://${DEAD}` }, /^failed .*not be reached.*Fix: .*KIWI_URL/],
    ["SerpApi", { SERPAPI_DAILY_BUDGET: "0" }, /^off .*SERPAPI_DAILY_BUDGET is 0/],
    ["SerpApi", { SERPAPI_KEY: "mistyped" }, /^failed .*key was refused.*Fix: .*SERPAPI_KEY/],
    ["seats", { SEATS_AERO_KEY: "mistyped" }, /^failed .*key was refused.*Fix: .*SEATS_AERO_KEY/],
    ["Exchange", { RATES_URL: `${fakes.Exchange.url}/v9` }, /^failed .*404 Fix: Check RATES_URL/],
    ["Twilio", { TWILIO_AUTH_TOKEN: "mistyped" }, /^failed .*refused.*Fix: .*TWILIO_AUTH_TOKEN/],
    ["Mail", { SMTP_URL: `smtp://${DEAD}` }, /^failed .*not be reached.*Fix: .*SMTP_URL/],
    ["Mail", { SMTP_URL: fakes.Mail.url.replace(/p%40.*@/, "mistyped@") }, /login was refused/],
    ["Mail", { MAIL_FROM: "" }, /^warning .*flights@localhost.*Fix: Set MAIL_FROM/],
    ["Mail", { MAIL_FROM: "Me <me@192.168.1.5>" }, /^warning .*me@192.168.1.5/],
    ["Mail", { MAIL_FROM: "me@nas.local" }, /^warning .*me@nas.local/],
    ["Mail", { MAIL_FROM: "Me <me@lan.example.com>" }, /^ok .*from Me <me@lan.example.com>/],
    ["Single", { OIDC_ISSUER: `${fakes.Single.url}/realm` }, /^failed .*Fix: .*OIDC_ISSUER/],
    ["Assistant", { OPENAI_API_KEY: "mistyped" }, /^failed .*refused.*Fix: .*OPENAI_API_KEY/],
    ["Assistant", { OPENAI_BASE_URL: `http://${DEAD}` }, /^failed .*not be reached/],
  ])("of %s is explained (%#)", expectLine);
});

describe("a reply", () => {
  const json = (body) => ({ reply: () => Response.json(body) });
  const withBadRow = (search) =>
    toolReply(kiwiPayload(search, [...inventItineraries(search), { price: "dear" }]), 1);
  const misfit = (field) => new RegExp(`^failed .*no longer fits the contract.*Cause: .*${field}`);

  test.each([
    ["Kiwi", "down", /^failed .*It is down. Cause: HTTP 503/],
    ["Kiwi", "throttled", /^warning .*limiting our calls/],
    ["Kiwi", "empty", /^warning .*0 fares.*no row was checked/],
    ["Kiwi", { itineraries: [{ cost: 99 }] }, misfit("bad price")],
    ["Kiwi", { reply: withBadRow }, /^warning .*dropped. Cause: row \d+ has a bad price/],
    ["Kiwi", { reply: () => toolError(`No ${MODEL_KEY}`, 1) }, /refused: No \[hidden\]/],
    ["SerpApi flights", "spent", /^failed .*quota is spent.*SERPAPI_KEY/],
    ["SerpApi flights", { reply: () => ({ best_flights: {} }) }, misfit("bad best_flights")],
    ["SerpApi hotels", { reply: () => ({ properties: [{ title: "Inn" }] }) }, misfit("bad name")],
    ["seats", "spent", /^failed .*quota is spent.*SEATS_AERO_KEY/],
    ["seats", json({ rows: [] }), misfit("bad data")],
    ["Exchange", json([{ day: "today" }]), misfit("bad date")],
    ["Smartraveller", { destinations: [{ title: "Japan" }] }, misfit("rates 0 countries")],
    ["Smartraveller", { destinations: [...sampleDestinations(), {}] }, /^warning .*malformed/],
    ["BITRE fares", { fares: () => Response.json({ result: {} }) }, misfit("bad result.total")],
    ["BITRE on-time", { "on-time": () => new Response("a,b\n1,2") }, misfit("Sectors_Flown")],
    ["Twilio", "html", misfit("not an account")],
    ["Twilio", "suspended", /^failed .*is suspended/],
    ["Twilio", "trial", /^warning .*trial account/],
  ])("from %s is judged (%#)", (name, mode, pattern) => {
    fakes[name.split(" ")[0]].setMode(mode);
    return expectLine(name, {}, pattern);
  });

  test.each([
    [{ text: "SYD" }, /^warning .*did not call a tool/],
    [{ status: 429, code: "insufficient_quota" }, /^failed .*quota is spent/],
    [{ status: 404, code: "model_not_found" }, /^failed .*Fix: Correct OPENAI_MODEL/],
    [{ text: "S", ending: "early" }, /^failed .*does not fit the contract/],
  ])("of %j from the model is judged", (step, pattern) => {
    fakes.Assistant.script(step);
    return expectLine("Assistant", {}, pattern);
  });
});
