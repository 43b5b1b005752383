import { SSO_CALLBACK_PATH } from "@flights/api/sso/flow";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { ProviderError } from "@flights/providers/provider-error";
import { createTwilioSender, TWILIO_URL } from "@flights/providers/sms/twilio-sender";
import type { Settings } from "../settings";
import { mailSender, wireIdentityProvider } from "../wire-channels";
import { type Check, failed, type Outcome, off, ok, warning } from "./check";
import { serviceCheck } from "./service-check";

/** An address that ends in a name with no dot, in a number, or in a home network's suffix. */
const LOCAL_SENDER = /@([^.]+|.*\.(\d+|local|localhost|lan|internal|home\.arpa)>?)$/i;

function explainMail(error: unknown): Outcome {
  if (!(error instanceof ProviderError)) throw error;
  if (error.reason === "bad_key") {
    const fix = "Correct the user and password in SMTP_URL. Some hosts need an app password.";
    return failed("The login was refused.", fix, error.message);
  }
  return failed(
    error.reason === "provider_error" ? "The server refused us." : "It could not be reached.",
    "Check the host and port in SMTP_URL: smtp:// is for STARTTLS (587) and smtps:// for TLS (465), with a valid certificate.",
    error.message,
  );
}

/** Only sending would prove that the server takes this sender. */
function judgeSender(proven: string, from: string): Outcome {
  if (!LOCAL_SENDER.test(from)) return ok(`${proven} Mail is from ${from}. Nothing was sent.`);
  return warning(
    `${proven} But mail is from ${from}, which most mailboxes refuse.`,
    "Set MAIL_FROM to an address at a public domain that the server may send for.",
  );
}

async function checkMail(settings: Settings): Promise<Outcome> {
  const { SMTP_URL: url } = settings;
  if (!url) return off("SMTP_URL is not set.");
  const proven = new URL(url).username ? "accepts the login" : "answers";
  const from = mailSender(settings);
  return createSmtpMailer({ url, from })
    .verify()
    .then(() => judgeSender(`The server ${proven}.`, from), explainMail);
}

async function checkTwilio(settings: Settings, url: string, authToken: string): Promise<Outcome> {
  const { TWILIO_ACCOUNT_SID: accountSid = "", TWILIO_FROM: from = "" } = settings;
  const sender = createTwilioSender({ url, accountSid, authToken, from });
  const { status, type } = await sender.readAccount();
  if (status !== "active") {
    const fix = "Reopen it in Twilio's console, or put another in TWILIO_ACCOUNT_SID.";
    return failed(`The account is ${status}.`, fix);
  }
  if (type === "Full") return ok("The account is active. Nothing was sent.");
  return warning(
    "A trial account can text only the numbers that it has verified.",
    "Upgrade the account in TWILIO_ACCOUNT_SID.",
  );
}

async function checkSignOn(settings: Settings): Promise<Outcome> {
  const provider = wireIdentityProvider(settings);
  if (!provider) return off("OIDC_ISSUER is not set.");
  const site = settings.PUBLIC_URL ?? `http://${settings.HOST}:${settings.PORT}`;
  // This reads the discovery document and makes an address from it, which no one then visits.
  return provider.begin({ redirectUri: site + SSO_CALLBACK_PATH, askAgain: false }).then(
    () => ok("Discovery works. Only a sign-in proves the client's ID and secret."),
    (error: Error) =>
      failed(
        "The provider's discovery document could not be used.",
        'Check that the provider is up, and that OIDC_ISSUER is the "issuer" in its /.well-known/openid-configuration.',
        error.message,
      ),
  );
}

/** The services that reach people. None is sent a message. */
export function channelChecks(settings: Settings): Check[] {
  return [
    { name: "Mail", reads: ["SMTP_URL", "MAIL_FROM"], run: () => checkMail(settings) },
    serviceCheck(settings, {
      name: "Twilio",
      address: "TWILIO_URL",
      publicAddress: TWILIO_URL,
      key: "TWILIO_AUTH_TOKEN",
      budget: "SMS_DAILY_BUDGET",
      call: (url, authToken) => checkTwilio(settings, url, authToken),
    }),
    { name: "Single sign-on", reads: ["OIDC_"], run: () => checkSignOn(settings) },
  ];
}
