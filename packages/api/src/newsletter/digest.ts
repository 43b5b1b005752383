import type { Deal } from "@flights/core/deals/deal";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { claimDigest, listDueSubscribers } from "@flights/db/queries/subscribers";
import type { Subscriber } from "@flights/db/schema/subscribers";
import type { Message } from "../delivery/message";
import type { FaresService } from "../fares/service";
import { digestLetter } from "./letters";
import { NEWSLETTER_LIST, unsubscribeLink } from "./links";
import type { NewsletterParts } from "./parts";
import { pickDeals } from "./pick-deals";

const BATCH = 50;
const CANDIDATES = 200;
const DAYS_APART = 7;

interface Turn {
  id: string;
  next: Pick<Subscriber, "nextDigestOn" | "sentDeals">;
  message?: Message;
}

/** Fares and then sweet spots, each with those from home first. */
export async function listDeals(fares: FaresService, homeAirport: string | null): Promise<Deal[]> {
  const query = { near: { origin: homeAirport ?? undefined }, limit: CANDIDATES };
  const cash = await fares.list({ ...query, rewards: false });
  const rewards = await fares.list({ ...query, kind: "reward" });
  return [...cash.deals, ...rewards.deals];
}

async function turnOf(
  parts: NewsletterParts,
  { id, email, sentDeals }: Subscriber,
  listed: Deal[],
  today: PlainDate,
): Promise<Turn> {
  const { deals, sent } = pickDeals(listed, sentDeals);
  if (deals.length === 0) return { id, next: { nextDigestOn: addDays(today, 1), sentDeals } };
  const manage = { label: "Unsubscribe", link: await unsubscribeLink(parts.kit.secrets, id) };
  return {
    id,
    next: { nextDigestOn: addDays(today, DAYS_APART), sentDeals: sent },
    message: {
      subjectId: id,
      kind: "newsletter.digest",
      to: { channel: "email", address: email },
      content: { ...digestLetter(deals, parts), manage },
      list: NEWSLETTER_LIST,
      priority: "low",
    },
  };
}

/** A subscriber's next date commits with their mail, so a repeated or rival run sends nothing. */
export async function queueDigests(parts: NewsletterParts): Promise<{ queued: number }> {
  const { db, calendar, delivery, fares } = parts;
  const today = calendar.today();
  const dealsByAirport = new Map<string | null, Deal[]>();
  let queued = 0;

  while (delivery.channels.email) {
    const turns: Turn[] = [];
    for (const subscriber of await listDueSubscribers(db, today, BATCH)) {
      // What this process holds may be old, or missing if it has just started.
      if (dealsByAirport.size === 0) await fares.refresh();
      const { homeAirport } = subscriber;
      const listed = dealsByAirport.get(homeAirport) ?? (await listDeals(fares, homeAirport));
      dealsByAirport.set(homeAirport, listed);
      turns.push(await turnOf(parts, subscriber, listed, today));
    }
    if (turns.length === 0) break;

    queued += await db.transaction(async (tx) => {
      const messages: Message[] = [];
      for (const { id, next, message } of turns) {
        if ((await claimDigest(tx, id, today, next)) && message) messages.push(message);
      }
      return (await delivery.enqueue(tx, messages)).length;
    });
  }
  return { queued };
}
