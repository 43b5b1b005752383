import { CHAT_PATH } from "@flights/core/assistant/limits";
import { addDays } from "@flights/core/time/plain-date";
import type { Random } from "@flights/testkit/seeded-random";
import { familyTrips } from "../bench/trips";
import { queryPath } from "../e2e/flights-process";
import { newVisitor, type Visitor } from "../e2e/visitor";
import type { Ledger } from "./ledger";
import type { Site } from "./site";

/** Ten seconds more than a provider is given. It covers the reply's body too. */
export const DEADLINE_MS = 35_000;

const PLACES = ["SYD", "MEL", "BNE", "PER", "ADL", "AKL", "SIN", "TYO", "LON", "LAX", "DPS"];
const PAGES = ["/", "/", "/rewards/explore", "/rewards/tools", "/travel-advisories", "/shop"];
const POPULAR_TRIPS = familyTrips(60);

/** A reply other than 200. */
export class StatusError extends Error {
  readonly response: Response;

  constructor(response: Response, body: string) {
    super(`${response.status} from ${new URL(response.url).pathname}: ${body.slice(0, 200)}`);
    this.response = response;
  }
}

async function bodyOf(reply: Promise<Response>): Promise<string> {
  const response = await reply;
  const body = await response.text();
  if (response.status !== 200) throw new StatusError(response, body);
  return body;
}

/** The fields that the ledger needs, from whichever replies have them. */
interface Data {
  id: string;
  revision: number | null;
}

const dataOf = async (reply: Promise<Response>): Promise<Data> =>
  JSON.parse(await bodyOf(reply)).result.data;
const query = (visitor: Visitor, procedure: string, input: object = {}): Promise<Data> =>
  dataOf(visitor.send(queryPath(procedure, input)));
const mutate = (visitor: Visitor, procedure: string, input: object): Promise<Data> =>
  dataOf(visitor.send(`/api/trpc/${procedure}`, input));

export type Action = () => Promise<unknown>;

/** What travellers do, each listed as often as its share of the load. */
export function listActions(site: Site, ledger: Ledger, random: Random): Action[] {
  const members: { visitor: Visitor; owner: string }[] = [];
  let serial = 0;
  const pick = <Item>(items: Item[]): Item => items[random.whole(0, items.length - 1)] as Item;

  function stranger(): Visitor {
    const headers = { "x-forwarded-for": `198.18.${random.whole(0, 255)}.${random.whole(1, 254)}` };
    const options = (): RequestInit => ({ headers, signal: AbortSignal.timeout(DEADLINE_MS) });
    return newVisitor(() => site.life().url, options);
  }

  function anyTrip(): object {
    const from = pick(PLACES.slice(0, 5));
    const to = pick(PLACES.filter((place) => place !== from));
    const departDate = addDays(new Date().toISOString().slice(0, 10), random.whole(7, 300));
    return { from, to, departDate, adults: random.whole(1, 2) };
  }

  async function signUp(): Promise<void> {
    const visitor = stranger();
    const email = `traveller-${++serial}@example.com`;
    await mutate(visitor, "auth.signUp", { email, password: "quiet harbour lantern" });
    ledger.emails.push(email);
    members.push({ visitor, owner: (await query(visitor, "auth.me")).id });
  }

  async function addAlert(): Promise<void> {
    const alert = {
      ...anyTrip(),
      target: { minor: 900_000, currency: "AUD" },
      frequency: "instant",
      webhookUrl: `${site.webhooks.url}/${++serial}`,
    };
    ledger.alertIds.push((await mutate(stranger(), "alerts.create", alert)).id);
  }

  async function sendFeedback(): Promise<void> {
    const message = `Note ${++serial}`;
    await mutate(stranger(), "feedback.send", { message, page: "/" });
    ledger.feedback.push(message);
  }

  async function saveWallet(): Promise<void> {
    if (members.length === 0) return signUp();
    const { visitor, owner } = pick(members);
    const loaded = await query(visitor, "account.wallet", { owner });
    const mark = `Save ${++serial}`;
    const save = { owner, revision: loaded.revision, data: { mark } };
    const { revision } = await mutate(visitor, "account.saveWallet", save);
    if (revision !== null) ledger.wallets.push({ owner, revision, mark });
  }

  async function chat(): Promise<unknown> {
    if (members.length === 0) return signUp();
    const messages = [{ role: "user", content: "Where should I go in May?" }];
    return bodyOf(pick(members).visitor.send(CHAT_PATH, { messages }));
  }

  const shares: [Action, number][] = [
    [() => query(stranger(), "search.flights", pick(POPULAR_TRIPS)), 10],
    [() => query(stranger(), "search.flights", anyTrip()), 8],
    [() => query(stranger(), "search.options", anyTrip()), 8],
    [() => bodyOf(stranger().send(pick(PAGES))), 5],
    [saveWallet, 4],
    [sendFeedback, 2],
    [addAlert, 1],
    [signUp, 1],
    [chat, 1],
  ];
  return shares.flatMap(([action, share]) => Array<Action>(share).fill(action));
}
