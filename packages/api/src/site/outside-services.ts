import type { ServiceOptions } from "../assembly/options";

export interface OutsideService {
  name: string;
  purpose: string;
  /** What it is sent about a traveller. Null for a download that is the same for everyone. */
  sent: string | null;
}

/**
 * The outside services that this install calls, for the privacy policy. Each entry depends on the
 * adapter that does the calling, so the policy cannot disagree with the settings.
 */
export function outsideServices(options: ServiceOptions): OutsideService[] {
  const entries: (OutsideService | null | undefined)[] = [
    ...options.fareProviders.map(({ id, name }) => ({
      name: id === "serpapi" ? `${name}, through SerpApi` : name,
      purpose: "Live fares",
      sent: "The airports, dates, cabin, number of travellers, and any choice of bags or stops, for a search or an alert's check.",
    })),
    options.hotelProvider && {
      name: "Google Hotels, through SerpApi",
      purpose: "Hotel rates",
      sent: "The place, the dates, the number of guests and any children's ages.",
    },
    options.seatProvider && {
      name: "seats.aero",
      purpose: "Reward seats",
      sent: "The airports and the range of dates being checked.",
    },
    options.chatModel && {
      name: `An AI model (${options.chatModel.name} at ${options.chatModel.host})`,
      purpose: "The assistant's answers",
      sent: "Your question, the chat so far, today's date, your current search and what the assistant looks up for you. Verdicts and plans that use your points balances go only if you allow it. We add nothing that says who you are.",
    },
    options.mailer && {
      name: "The operator's mail service",
      purpose: "Sign-in codes, account notices, alerts and the newsletter",
      sent: "Your e-mail address and the message.",
    },
    options.smsSender && {
      name: "Twilio",
      purpose: "Codes and alerts by text",
      sent: "Your mobile number and the message.",
    },
    options.identityProvider && {
      name: `Sign-in provider (${options.identityProvider.name})`,
      purpose: "Single sign-on, if you choose it",
      sent: "Your browser goes to it, so it learns that you are signing in here. It tells us your e-mail address and its identifier for you.",
    },
    options.webhookSender && {
      name: "A webhook that you name",
      purpose: "Alerts and searches that you ask us to send on",
      sent: "The trip and what we found, to the address that you gave and no other.",
    },
    options.rateSource && { name: "Frankfurter", purpose: "exchange rates", sent: null },
    options.adviceSource && { name: "Smartraveller", purpose: "travel advice", sent: null },
    options.bitreSource && { name: "data.gov.au", purpose: "aviation statistics", sent: null },
  ];
  return entries.flatMap((entry) => entry ?? []);
}
