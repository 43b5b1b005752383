import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { createTools } from "@flights/api/assistant/tools/create-tools";
import { RefusalError } from "@flights/api/errors";
import { addDays } from "@flights/core/time/plain-date";
import { tripSchema } from "@flights/core/trip/trip";
import { rootMessage } from "@flights/db/errors";
import { testDatabases } from "@flights/db/testing";
import { createOidcProvider } from "@flights/providers/oidc/oidc-provider";
import { ProviderError } from "@flights/providers/provider-error";
import * as fc from "fast-check";
import { absurdFigures, damagedJson, damagedReply } from "./damage";
import { call, problemsWith } from "./fuzz-procedure";
import { inputsFor } from "./inputs";
import { startInstall } from "./install";
import { collectFaults, drawFor, runs, TIMEOUT_MS } from "./runs";

setDefaultTimeout(TIMEOUT_MS);

let install;
let services;
let outside;
beforeAll(async () => {
  install = await startInstall(testDatabases().at(-1).open);
  ({ services, outside } = install);
});
afterAll(() => install[Symbol.asyncDispose]());

// Each run asks something new, so that no cache answers it.
const PLACES = "SYD MEL BNE PER ADL AKL SIN LHR HND LAX DPS".split(" ");
const dayFor = (run) => addDays("2027-01-05", run % 331);
const routeFor = (run) => ({ from: PLACES[run % 5], to: PLACES[5 + (run % 6)] });
const tripFor = (run) =>
  tripSchema.parse({
    ...routeFor(run),
    departDate: dayFor(run),
    returnDate: run % 2 ? addDays(dayFor(run), 7) : undefined,
  });

async function through(path, type, input, cookie) {
  const reply = await call(install.url, { path, type }, JSON.stringify(input) ?? "", cookie);
  const [problem] = problemsWith(reply);
  if (problem) throw new Error(problem);
  return reply.data;
}

async function searchAndEstimate(run) {
  const trip = tripFor(run);
  const results = await services.search.flights(trip, null);
  await services.records.flush();
  const query = { origin: trip.from, destination: trip.to, departureDate: trip.departDate };
  return [results, await through("oracle.history", "query", query)];
}

async function askAssistant(toolCalls) {
  outside.openai.script({ text: "Looking.", toolCalls }, { text: "Fly on Tuesday." });
  const { cookie } = await install.signIn("user");
  return (await through("assistant.ask", "mutation", { message: "When?" }, cookie))?.cards;
}

async function proveIdentity() {
  const provider = createOidcProvider({ issuer: outside.oidc.url, clientId: "a", name: "Fake" });
  const { url, checks } = await provider.begin({ redirectUri: install.url, askAgain: false });
  const approval = await fetch(url).catch(() => undefined);
  const callback = approval?.headers.get("location");
  return callback && provider.finish(new URL(callback), checks);
}

const stayFor = (run) => ({
  place: PLACES[run % 11],
  checkIn: dayFor(run),
  checkOut: addDays(dayFor(run), 3),
});
const monthFor = (run) => ({
  ...routeFor(run),
  month: dayFor(30 * Math.floor(run / 30)).slice(0, 7),
});

const CALLS = [
  ["Kiwi", "kiwi", 25, (run) => searchAndEstimate(run)],
  ["SerpApi's flights", "serpapi", 25, (run) => searchAndEstimate(run + 1000)],
  ["SerpApi's hotels", "serpapi", 30, (run) => through("hotels.rates", "query", stayFor(run))],
  ["seats.aero", "seats", 20, (run) => through("seats.month", "query", monthFor(run))],
  ["Frankfurter", "rates", 30, () => services.rates.refresh().then(services.rates.latest)],
  ["BITRE", "bitre", 8, () => services.bitre.refresh()],
  [
    "Smartraveller",
    "advice",
    20,
    () => services.advisories.refresh().then(services.advisories.list),
  ],
  [
    "Twilio",
    "twilio",
    15,
    () => outside.options.smsSender.send({ to: "+61491570006", text: "Hi" }),
  ],
  [
    "OpenAI",
    "openai",
    20,
    () => askAssistant([{ name: "find_airports", input: { query: "Perth" } }]),
  ],
  ["OpenID Connect", "oidc", 25, proveIdentity],
];

function isExplained(error) {
  if (error instanceof AggregateError) return error.errors.every(({ cause }) => isExplained(cause));
  return error instanceof ProviderError || error instanceof RefusalError;
}

const problemsOf = (work) =>
  work.then(absurdFigures, (error) => (isExplained(error) ? [] : [`threw ${rootMessage(error)}`]));

test.each(CALLS)(
  "a damaged reply from %s is used soundly or refused",
  async (name, fake, count, ask) => {
    const draw = drawFor(name);
    const faults = collectFaults();
    let damagedRuns = 0;
    for (let run = 0; run < runs(count); run++) {
      const changes = [];
      outside.tamper(fake, async (body) => {
        // Where a call takes several replies, the later ones must be reached too.
        if (!body || (["oidc", "bitre"].includes(fake) && (await draw(fc.boolean())))) return body;
        const { text, change } = await draw(damagedReply(body));
        changes.push(change);
        return text;
      });
      const problems = await problemsOf(ask(run));
      faults.add([...problems, ...(await install.takeErrors())], changes.join("; "));
      if (changes.length > 0) damagedRuns += 1;
    }
    outside.tamper();
    expect(faults.list()).toEqual([]);
    expect(damagedRuns).toBeGreaterThan(count / 3);
  },
);

test("odd claims in a signed identity sign someone in or are refused", async () => {
  const draw = drawFor("claims");
  const faults = collectFaults();
  let signedIn = 0;
  for (let run = 0; run < runs(20); run++) {
    const claims = { sub: `person-${run}`, email: `sso${run}@example.com`, email_verified: true };
    // The fake can sign only a plain, shallow object.
    const signable = damagedJson(claims).filter(({ text }) =>
      /^\{(?!.*__proto__).{0,9999}$/.test(text),
    );
    const { text, change } = await draw(signable);
    outside.oidc.setClaims(JSON.parse(text));
    const start = await fetch(`${install.url}/auth/sso/start`);
    const cookie = start.headers.getSetCookie()[0].split(";")[0];
    const approval = await fetch(start.headers.get("location"));
    const end = await fetch(approval.headers.get("location"), { headers: { cookie } });
    faults.add([...problemsWith(end), ...(await install.takeErrors())], change);
    if (end.headers.get("set-cookie")?.includes("flights_session=")) signedIn += 1;
  }
  expect(faults.list()).toEqual([]);
  expect(signedIn).toBeGreaterThan(0);
});

test.each(Object.entries(createTools()))("a model may send anything to %s", async (name, tool) => {
  const draw = drawFor(name);
  const faults = collectFaults();
  const inputs = inputsFor(tool.inputSchema, () => []).chain(damagedJson);
  for (let run = 0; run < runs(3); run++) {
    const { text } = await draw(inputs);
    const problems = await problemsOf(askAssistant([{ name, input: text }]));
    faults.add([...problems, ...(await install.takeErrors())], text);
  }
  expect(faults.list()).toEqual([]);
});
