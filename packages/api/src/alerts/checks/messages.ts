import type { Address } from "@flights/core/accounts/address";
import type { Finding } from "@flights/core/alerts/finding";
import type { AlertRow } from "@flights/db/schema/alerts";
import type { AuthKit } from "../../auth/kit";
import type { Content, Destination, Message } from "../../delivery/message";
import type { WatchedAlert } from "../checker";
import { ALERT_LIST, manageLink } from "../links";
import { describeNews, describeTest } from "./wording";

function readyDestinations(alert: AlertRow): Destination[] {
  const { email, phone, webhookUrl: url, webhookFormat } = alert;
  const ready: Destination[] = [];
  if (email && alert.emailState === "ready") ready.push({ channel: "email", address: email });
  if (phone && alert.phoneState === "ready") ready.push({ channel: "sms", phone });
  if (url) ready.push({ channel: "webhook", url, format: webhookFormat ?? undefined });
  return ready;
}

/** A webhook gets none: its receiver is a program, or a topic that strangers can read. */
async function managePage(kit: AuthKit, id: string, to: Destination): Promise<Content["manage"]> {
  if (to.channel === "webhook") return undefined;
  const address = to.channel === "email" ? to.address : to.phone;
  return { label: "Manage this alert", link: await manageLink(kit, id, address) };
}

async function addressed(
  kit: AuthKit,
  { alert, watch }: WatchedAlert,
  { kind, finding, describe }: { kind: string; finding: Finding | null; describe(): Content },
): Promise<Message[]> {
  const destinations = readyDestinations(alert);
  if (destinations.length === 0) return [];
  const { id, target, targetScope } = alert;
  const content = describe();
  const data = { alert: { id, kind: watch.kind, trip: watch.trip, target, targetScope }, finding };
  return Promise.all(
    destinations.map(async (to) => {
      const manage = await managePage(kit, id, to);
      return { subjectId: id, kind, to, content: { ...content, manage }, data, list: ALERT_LIST };
    }),
  );
}

/** Each one's id comes from the alert, the message's number and where it goes, and nothing else. */
export async function newsMessages(
  kit: AuthKit,
  watched: WatchedAlert,
  finding: Finding,
): Promise<Message[]> {
  const { id, messages: number } = watched.alert;
  const describe = (): Content => describeNews(watched, finding);
  const messages = await addressed(kit, watched, { kind: "alert.triggered", finding, describe });
  return messages.map((it) => ({ ...it, onceKey: JSON.stringify([id, number, it.to]) }));
}

export function goesTo({ to }: Message, kinds: Address["kind"][]): boolean {
  return to.channel !== "webhook" && kinds.includes(to.channel === "sms" ? "phone" : "email");
}

export function testMessages(kit: AuthKit, watched: WatchedAlert): Promise<Message[]> {
  const describe = (): Content => describeTest(watched);
  return addressed(kit, watched, { kind: "alert.test", finding: null, describe });
}
