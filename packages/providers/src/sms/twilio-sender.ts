// The request is the one that `messages.create` makes in Twilio's own SDK (twilio 6.3.1).
import { z } from "zod";
import { fetchText, parseJson } from "../http/request";
import { ProviderError } from "../provider-error";
import type { SmsSender } from "./sms-sender";

export const TWILIO_URL = "https://api.twilio.com";

const TIMEOUT_MS = 15_000;
const MESSAGING_SERVICE_SID = /^MG[0-9a-f]{32}$/i;

const replySchema = z.object({ sid: z.string(), status: z.string() });
const accountSchema = z.object({
  status: z.enum(["active", "suspended", "closed"]),
  type: z.enum(["Trial", "Full"]),
});

type TwilioAccount = z.output<typeof accountSchema>;

interface TwilioSender extends SmsSender {
  /** Proves the login at no cost. Throws a `ProviderError` if it cannot. */
  readAccount(): Promise<TwilioAccount>;
}

interface TwilioOptions {
  url: string;
  accountSid: string;
  authToken: string;
  /** A number, a sender name or a Messaging Service's SID. */
  from: string;
}

/** It never retries: a text whose reply was lost may already have been sent and charged for. */
export function createTwilioSender({
  url,
  accountSid,
  authToken,
  from,
}: TwilioOptions): TwilioSender {
  const account = `${url.replace(/\/+$/, "")}/2010-04-01/Accounts/${accountSid}`;
  const senderField = MESSAGING_SERVICE_SID.test(from) ? "MessagingServiceSid" : "From";

  async function call(address: string, form?: Record<string, string>): Promise<unknown> {
    const text = await fetchText(address, {
      method: form ? "POST" : "GET",
      headers: {
        accept: "application/json",
        authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}`,
        ...(form && { "content-type": "application/x-www-form-urlencoded" }),
      },
      body: form && new URLSearchParams(form).toString(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return parseJson(text);
  }

  return {
    async readAccount(): Promise<TwilioAccount> {
      const { data, error } = accountSchema.safeParse(await call(`${account}.json`));
      if (!data) throw ProviderError.misshapen("The reply is not an account", error);
      return data;
    },

    async send({ to, text }): Promise<void> {
      const form = { To: to, [senderField]: from, Body: text };
      const message = replySchema.safeParse(await call(`${account}/Messages.json`, form)).data;
      if (!message) throw new ProviderError("bad_reply", "The reply is not a message");
      if (message.status === "failed") throw new ProviderError("provider_error", "The text failed");
    },
  };
}
