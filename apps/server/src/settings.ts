import { SIGN_UP_MODES } from "@flights/api/auth/users";
import { SEAT_AUDIENCES } from "@flights/api/seats/audience";
import { socialLinksSchema } from "@flights/api/site/social-links";
import type { DatabaseOptions } from "@flights/db/database";
import { isLoopback } from "@flights/providers/http/loopback";
import { allowedHostsSchema } from "@flights/providers/webhook/allowed-hosts";
import { z } from "zod";
import { StartError } from "./start-error";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const CRAWLERS = ["all", "search", "none"] as const;
const MAX_PROXIES = 10;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .transform((text) => text.replace(/[,_ ](?=\d{3})/g, ""))
    .pipe(z.string().regex(/^\d+$/, error))
    .transform(Number)
    .refine((number) => number >= min && number <= max, error);
}

const flag = z.stringbool({ error: "must be true or false" });

const apiKey = z.string().regex(/^[!-~]+$/, "must be the key alone, with no spaces");

function webAddress(error: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error, abort: true });
}

const SERVICE_ERROR = "must be an http:// or https:// address, or off";
const serviceAddress = z.union(
  [z.string().toLowerCase().pipe(z.literal("off")), webAddress(SERVICE_ERROR)],
  SERVICE_ERROR,
);

const SMTP_ERROR =
  "must be an address such as smtp://user:password@host:587, with / ? # and % in its password written as %2F %3F %23 and %25";

function isSmtpAddress(address: string): boolean {
  const isWhole = /^smtps?:\/\/[^/?#]+\/?$/i.test(address) && URL.canParse(address);
  return isWhole && !/%(?![\da-f]{2})/i.test(address);
}

/** Each is no use without the others in its group. */
const SET_TOGETHER = [
  ["TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM"],
  ["OIDC_ISSUER", "OIDC_CLIENT_ID"],
] as const;

const settingsSchema = z.object({
  HOST: z
    .string()
    .transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
    .pipe(z.union([z.ipv6(), z.hostname()], "must be a host name or an IP address, with no port"))
    .default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_URL: webAddress("must be an address such as https://flights.example.com")
    .transform((address) => new URL(address))
    .refine((url) => url.href === `${url.origin}/`, "must have nothing after its host and port")
    .transform((url) => url.origin)
    .optional(),
  /** How many proxies stand in front of the server. */
  TRUST_PROXY: z
    .union(
      [flag.transform(Number), wholeNumber(0, MAX_PROXIES)],
      `must be true, false or a number of proxies up to ${MAX_PROXIES}`,
    )
    .default(0),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be an address such as postgres://user:password@host/name")
    // The driver would take part of such a password for the host, and repeat it in its errors.
    .refine(
      (url) => !/^\w+:\/\/.*[/?].*@/.test(url),
      "must write / ? and @ in its password as %2F %3F and %40",
    )
    .optional(),
  AUTO_BACKUP: flag.default(true),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP_DAYS: wholeNumber(1, 3650).default(14),
  OFFLINE: flag.default(false),
  KIWI_URL: serviceAddress.optional(),
  KIWI_DAILY_BUDGET: wholeNumber(0, 1_000_000_000).optional(),
  SERPAPI_KEY: apiKey.optional(),
  SERPAPI_URL: serviceAddress.optional(),
  SERPAPI_DAILY_BUDGET: wholeNumber(0, 1_000_000_000).optional(),
  RATES_URL: serviceAddress.optional(),
  BITRE_URL: serviceAddress.optional(),
  SMARTRAVELLER_URL: serviceAddress.optional(),
  SEATS_AERO_KEY: apiKey.optional(),
  SEATS_AERO_URL: serviceAddress.optional(),
  SEATS_AERO_DAILY_BUDGET: wholeNumber(0, 1_000_000_000).optional(),
  SEATS_AERO_AUDIENCE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(SEAT_AUDIENCES, `must be one of ${SEAT_AUDIENCES.join(", ")}`))
    .default("private"),
  SIGNUP: z
    .string()
    .toLowerCase()
    .pipe(z.enum(SIGN_UP_MODES, `must be one of ${SIGN_UP_MODES.join(", ")}`))
    .default("open"),
  CRAWLERS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(CRAWLERS, `must be one of ${CRAWLERS.join(", ")}`))
    .default("all"),
  SMTP_URL: z.string().refine(isSmtpAddress, SMTP_ERROR).optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/,
      "must be an e-mail address, alone or as Flights <flights@example.com>",
    )
    .optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, "must be the Account SID, which starts with AC")
    .optional(),
  TWILIO_AUTH_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be the token alone, with no spaces")
    .optional(),
  TWILIO_FROM: z
    .string()
    .transform((from) => (from.startsWith("+") ? from.replace(/[\s()-]/g, "") : from))
    .optional(),
  TWILIO_URL: serviceAddress.optional(),
  SMS_DAILY_BUDGET: wholeNumber(0, 1_000_000_000).default(50),
  SMS_COUNTRIES: z
    .string()
    .regex(/^\+?[1-9]\d{0,3}([\s,;]+\+?[1-9]\d{0,3})*$/, "must be calling codes, such as +61, +64")
    .transform((list) => list.split(/[\s,;]+/).map((code) => code.replace(/^\+?/, "+")))
    .prefault("+61"),
  WEBHOOK_ALLOW_HOSTS: allowedHostsSchema.optional(),
  OIDC_ISSUER: webAddress("must be an address such as https://id.example.com")
    // The discovery document's address is often pasted in its place.
    .transform((address) => address.replace(/\/\.well-known\/openid-configuration$/, ""))
    .refine(
      (address) => /^https:/i.test(address) || isLoopback(new URL(address)),
      "must be https://, unless it is on this machine",
    )
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().max(40, "must be 40 characters at most").default("single sign-on"),
  OPENAI_API_KEY: apiKey.optional(),
  OPENAI_BASE_URL: serviceAddress.optional(),
  OPENAI_MODEL: z.string().default("gpt-4.1-mini"),
  ASSISTANT_USER_DAILY_TOKENS: wholeNumber(0, 1_000_000_000).optional(),
  ASSISTANT_DAILY_TOKENS: wholeNumber(0, 1_000_000_000).optional(),
  FARE_CACHE_SECONDS: wholeNumber(0, 86_400).default(300),
  RATE_LIMIT: flag.default(true),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, "must be 16 characters or more, with no spaces")
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
  OPERATOR_NAME: z.string().trim().optional(),
  CONTACT_EMAIL: z.email("must be an e-mail address").optional(),
  SOCIAL_LINKS: socialLinksSchema.optional(),
});

export type Settings = z.output<typeof settingsSchema>;

export const SETTING_NAMES: readonly string[] = settingsSchema.keyof().options;

/** Names its settings but not their values, which may hold a secret. */
export interface Complaint {
  names: string[];
  text: string;
}

export type Environment = Record<string, string | undefined>;

function findHalfGroups(given: Environment, valid: Environment): Complaint[] {
  return SET_TOGETHER.flatMap((group) => {
    const present = group.find((name) => valid[name]);
    const names = group.filter((name) => !given[name]);
    if (!present || names.length === 0) return [];
    return { names, text: `${names.join(" and ")} must be set along with ${present}` };
  });
}

/** Blank means unset. A bad setting is complained of, and then read as if it were unset. */
export function reviewSettings(environment: Environment): {
  settings: Settings;
  complaints: Complaint[];
} {
  const given: Environment = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const { data, error } = settingsSchema.safeParse(given);
  const bad = (error?.issues ?? []).map(({ path, message }) => {
    const name = String(path[0]);
    return { names: [name], text: `${name} ${message}` };
  });
  const valid = { ...given };
  for (const name of bad.flatMap(({ names }) => names)) valid[name] = undefined;
  const complaints = [...bad, ...findHalfGroups(given, valid)];
  return { settings: data ?? settingsSchema.parse(valid), complaints };
}

export function readSettings(environment: Environment): Settings {
  const { settings, complaints } = reviewSettings(environment);
  if (complaints.length === 0) return settings;
  throw new StartError(`${complaints.map(({ text }) => text).join("; ")}.`);
}

/** The address to call an outside service at, or nothing if it is not to be called. */
export function serviceUrl(
  settings: Settings,
  name:
    | "BITRE_URL"
    | "KIWI_URL"
    | "OPENAI_BASE_URL"
    | "RATES_URL"
    | "SEATS_AERO_URL"
    | "SERPAPI_URL"
    | "SMARTRAVELLER_URL"
    | "TWILIO_URL",
  publicAddress: string,
): string | undefined {
  const named = settings[name];
  if (named === "off") return undefined;
  return named ?? (settings.OFFLINE ? undefined : publicAddress);
}

export function databaseOptions({ DATABASE_URL, DATA_DIR }: Settings): DatabaseOptions {
  return DATABASE_URL ? { url: DATABASE_URL } : { dataDir: DATA_DIR };
}
