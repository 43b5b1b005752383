import type { ServiceOptions } from "../assembly/options";
import { type CookieSet, cookiesSet } from "./cookies";
import { type OutsideService, outsideServices } from "./outside-services";
import { type RecordKept, recordsKept } from "./records-kept";

/** What this install does, for the About, FAQ, privacy and terms pages. It is public. */
export interface Practices {
  operatorName: string | null;
  contactEmail: string | null;
  /** The providers of live fares, by name. */
  fareSources: string[];
  hasSeats: boolean;
  hotelSource: string | null;
  /** How an alert can reach a traveller, in words. */
  alertChannels: string[];
  outsideServices: OutsideService[];
  records: RecordKept[];
  cookies: CookieSet[];
}

export function describePractices(options: ServiceOptions): Practices {
  const { mailer, smsSender, webhookSender } = options;
  const channels = [mailer && "e-mail", smsSender && "text", webhookSender && "webhook"];
  return {
    operatorName: options.operatorName ?? null,
    contactEmail: options.contactEmail ?? null,
    fareSources: options.fareProviders.map(({ name }) => name),
    hasSeats: options.seatProvider !== null,
    hotelSource: options.hotelProvider?.name ?? null,
    alertChannels: channels.flatMap((channel) => channel ?? []),
    outsideServices: outsideServices(options),
    records: recordsKept(options),
    cookies: cookiesSet(options),
  };
}
