import { createTransport, type SendMailOptions } from "nodemailer";
import { isLoopback } from "../http/loopback";
import { ProviderError } from "../provider-error";
import type { Mailer } from "./mailer";

const TIMEOUT_MS = 15_000;
/** Nothing that could add a recipient, a display name or a header. */
const BARE_ADDRESS = /^[^\s@,;:<>()"\\]+@[^\s@,;:<>()"\\]+$/;

interface SmtpOptions {
  /** `smtp://user:password@host:587` (STARTTLS) or `smtps://…:465` (TLS from the start). */
  url: string;
  from: string;
  timeoutMs?: number;
}

interface SmtpMailer extends Mailer {
  /** Connects and logs in, but sends nothing. Throws a `ProviderError` if it cannot. */
  verify(): Promise<void>;
}

/** Only codes are quoted: a server's own words can repeat the password or the recipient. */
function smtpFailure(summary: string, cause: unknown): ProviderError {
  const { code = "unknown cause", responseCode }: { code?: string; responseCode?: number } =
    Object(cause);
  return new ProviderError(
    code === "ETIMEDOUT" ? "timeout" : responseCode ? "provider_error" : "network",
    `${summary} (${[code, responseCode].join(" ").trim()})`,
    // A refused login is the operator's to mend, and no verdict on this message.
    { temporary: !responseCode || responseCode < 500 || code === "EAUTH" },
  );
}

function unsubscribeHeaders(url: string): SendMailOptions["headers"] {
  return {
    // Prepared, since some mailboxes ignore this header when it is folded.
    "List-Unsubscribe": { prepared: true, value: `<${new URL(url).href}>` },
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
}

export function createSmtpMailer({ url, from, timeoutMs = TIMEOUT_MS }: SmtpOptions): SmtpMailer {
  // Read here, since nodemailer would take any option from the query, its debug log included.
  const server = new URL(url);
  const secure = server.protocol === "smtps:";
  const login = {
    user: decodeURIComponent(server.username),
    pass: decodeURIComponent(server.password),
  };
  const transport = createTransport({
    host: server.hostname.replace(/^\[(.*)\]$/, "$1"),
    port: Number(server.port) || (secure ? 465 : 587),
    secure,
    auth: login.user ? login : undefined,
    // A password never crosses a network in the clear, even if the offer of STARTTLS is stripped.
    requireTLS: login.user !== "" && !isLoopback(server),
    // A relay on this machine rarely has a certificate that names it.
    tls: { rejectUnauthorized: !isLoopback(server) },
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const domain = from.match(/@([^@>]+)>?$/)?.[1] ?? "localhost";

  return {
    async send({ to, subject, text, html, id, unsubscribeUrl }): Promise<void> {
      if (!BARE_ADDRESS.test(to)) {
        throw new ProviderError("provider_error", "The recipient is not one e-mail address");
      }
      try {
        await transport.sendMail({
          from,
          to,
          subject,
          text,
          html,
          messageId: id && `<${id}@${domain}>`,
          headers: unsubscribeUrl ? unsubscribeHeaders(unsubscribeUrl) : undefined,
        });
      } catch (cause) {
        throw smtpFailure("The mail was not sent", cause);
      }
    },

    async verify(): Promise<void> {
      await transport.verify().catch((cause) => {
        const failure = smtpFailure("The connection failed", cause);
        throw cause.code === "EAUTH" ? new ProviderError("bad_key", failure.message) : failure;
      });
    },
  };
}
