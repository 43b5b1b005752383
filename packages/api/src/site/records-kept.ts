import { LOG_KEPT_DAYS } from "@flights/core/delivery/delivery";
import { SHOWN_FOR_DAYS } from "@flights/core/flexible/day-price";
import { EVIDENCE_LIMITS } from "@flights/core/oracle/market";
import { SESSION_DAYS } from "@flights/db/session-store";
import { ABANDONED_AFTER_DAYS, ENDED_KEPT_DAYS } from "../alerts/prune";
import type { ServiceOptions } from "../assembly/options";
import { CONFIRMATION_DAYS } from "../contacts/confirmation-message";
import { USAGE_KEPT_DAYS } from "../maintenance/prune";
import { COUNTERS_KEPT_DAYS } from "../monitoring/counters";
import { CONFIRM_DAYS } from "../newsletter/links";
import { ERRORS_KEPT_DAYS } from "../telemetry/browser-errors";

export interface RecordKept {
  name: string;
  holds: string;
  keptFor: string;
}

/** What the server stores, for the privacy policy. Periods come from the code that deletes. */
export function recordsKept(options: ServiceOptions): RecordKept[] {
  const { mailer, smsSender, webhookSender, fareProviders, backups } = options;
  const entries: (RecordKept | false | null | undefined)[] = [
    {
      name: "Your account",
      holds:
        "Your e-mail address or mobile number, a hash of your password, any second factor or linked sign-in, your travel defaults and your points wallet.",
      keptFor: "Until you delete it.",
    },
    {
      name: "Signed-in devices",
      holds: "The browser's description of itself, and when it was last used.",
      keptFor: `Until you sign out, or at most ${SESSION_DAYS} days after its last use.`,
    },
    {
      name: "Price alerts",
      holds: "The trip, your target, and where to tell you.",
      keptFor: `Until you delete the alert, or ${ENDED_KEPT_DAYS} days after it ends. A guest's alert that notifies nobody goes after ${ABANDONED_AFTER_DAYS} days without a visit.`,
    },
    (mailer || smsSender) && {
      name: "Addresses for alerts",
      holds: "An e-mail address or number, and whether its owner confirmed it.",
      keptFor: `${CONFIRMATION_DAYS} days if it is not confirmed. Otherwise until you delete your account or, as a guest, have no alerts and have been away for ${ABANDONED_AFTER_DAYS} days.`,
    },
    (mailer || smsSender || webhookSender) && {
      name: "Messages sent",
      holds:
        "When each alert or newsletter went, to a partly hidden address, and whether it was accepted. The message itself is erased once sending ends.",
      keptFor: `${LOG_KEPT_DAYS} days.`,
    },
    mailer && {
      name: "Newsletter",
      holds:
        "Your e-mail address, your home airport, when you agreed and which deals you were sent.",
      keptFor: `Until you unsubscribe, or ${CONFIRM_DAYS} days if you do not confirm.`,
    },
    {
      name: "Feedback",
      holds:
        "Your message, the page that you sent it from, any reply address, and your account if you were signed in.",
      keptFor: "Until the operator deletes it, or you delete your account.",
    },
    {
      name: "Use of the assistant",
      holds:
        "When you asked, how large and how quick the answer was, which kinds of look-up it made and whether it worked. Neither your words nor the answer are stored.",
      keptFor: `${USAGE_KEPT_DAYS} days. Deleting your account removes the link to you.`,
    },
    fareProviders.length > 0 && {
      name: "Fares found",
      holds:
        "The route, dates, cabin, party size and lowest price of a search, but not who made it.",
      keptFor: `About ${SHOWN_FOR_DAYS} days with the party size. One adult's fare stays until about ${EVIDENCE_LIMITS.quoteAgeDays} days after departure, then only in a monthly figure.`,
    },
    {
      name: "Page speed",
      holds:
        "How quickly a page loaded and responded, the kind of page, and whether it was on a touch screen. Only hourly totals are kept, with nothing to say whose visit it was.",
      keptFor: `About ${COUNTERS_KEPT_DAYS} days.`,
    },
    {
      name: "Errors in your browser",
      holds:
        "When one of our pages fails: the error's message, with addresses, quoted text and long numbers taken out, the kind of page and when it last happened, but not to whom.",
      keptFor: `About ${ERRORS_KEPT_DAYS} days.`,
    },
    {
      name: "Limits on use",
      holds:
        "A count of recent searches, messages and sign-in attempts, by network address or account. It does not say what you searched for.",
      keptFor: "About a day.",
    },
    {
      name: "Administrators' log",
      holds: "What an administrator changed, with the address of any account concerned.",
      keptFor: "Indefinitely, even after that account is deleted.",
    },
    backups?.policy.automatic && {
      name: "Backups",
      holds: "A nightly copy of everything above. What you delete stays in the copies made before.",
      keptFor: `About ${backups.policy.keepDays} ${backups.policy.keepDays === 1 ? "day" : "days"}, though the newest two are always kept. The operator may keep other copies for longer.`,
    },
  ];
  return entries.flatMap((entry) => entry || []);
}
