import { limitSms } from "@flights/api/sms/limit-sms";
import type { Database } from "@flights/db/database";
import type { Mailer } from "@flights/providers/mail/mailer";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import type { IdentityProvider } from "@flights/providers/oidc/identity-provider";
import { createOidcProvider } from "@flights/providers/oidc/oidc-provider";
import type { SmsSender } from "@flights/providers/sms/sms-sender";
import { createTwilioSender, TWILIO_URL } from "@flights/providers/sms/twilio-sender";
import { createWebhookSender, type WebhookSender } from "@flights/providers/webhook/webhook-sender";
import { type Settings, serviceUrl } from "./settings";

export function mailSender({ MAIL_FROM, PUBLIC_URL }: Settings): string {
  const host = PUBLIC_URL ? new URL(PUBLIC_URL).hostname : "localhost";
  return MAIL_FROM ?? `Flights <flights@${host}>`;
}

export function wireMailer(settings: Settings): Mailer | null {
  const { SMTP_URL: url } = settings;
  return url ? createSmtpMailer({ url, from: mailSender(settings) }) : null;
}

export function wireSms(settings: Settings, db: Database, now: () => Date): SmsSender | null {
  const url = serviceUrl(settings, "TWILIO_URL", TWILIO_URL);
  const {
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_FROM: from,
  } = settings;
  if (!url || !accountSid || !authToken || !from) return null;
  return limitSms(createTwilioSender({ url, accountSid, authToken, from }), {
    db,
    now,
    dailyBudget: settings.SMS_DAILY_BUDGET,
    countries: settings.SMS_COUNTRIES,
  });
}

export function wireWebhooks(settings: Settings): WebhookSender | null {
  const { WEBHOOK_ALLOW_HOSTS: allowHosts = [], OFFLINE: offline } = settings;
  return offline && allowHosts.length === 0 ? null : createWebhookSender({ allowHosts, offline });
}

export function wireIdentityProvider(settings: Settings): IdentityProvider | null {
  const {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: clientId,
    OIDC_CLIENT_SECRET: clientSecret,
  } = settings;
  if (!issuer || !clientId) return null;
  return createOidcProvider({ issuer, clientId, clientSecret, name: settings.OIDC_NAME });
}
