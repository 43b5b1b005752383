import { isIPv6 } from "node:net";
import { parseEnv } from "node:util";
import { listOf } from "@flights/core/format/words";
import { isLoopback } from "@flights/providers/http/loopback";
import { closest, distance } from "fastest-levenshtein";
import { type Complaint, SETTING_NAMES, type Settings } from "../settings";
import { type Finding, failed, type Outcome, ok, warning } from "./check";

type Name = keyof Settings;

/** The first does nothing without the second. */
const NEEDS: [Name, Name][] = [
  ["SERPAPI_URL", "SERPAPI_KEY"],
  ["SERPAPI_DAILY_BUDGET", "SERPAPI_KEY"],
  ["SEATS_AERO_URL", "SEATS_AERO_KEY"],
  ["SEATS_AERO_DAILY_BUDGET", "SEATS_AERO_KEY"],
  ["MAIL_FROM", "SMTP_URL"],
  ["TWILIO_URL", "TWILIO_ACCOUNT_SID"],
  ["OIDC_CLIENT_SECRET", "OIDC_ISSUER"],
];

/** Each puts this site's address in a message or a redirect. */
const MAKES_LINKS: Name[] = ["SMTP_URL", "TWILIO_ACCOUNT_SID", "OIDC_ISSUER"];

interface Risk {
  /** It is not judged while one of these is bad. */
  reads: Name[];
  applies: boolean;
  outcome: Outcome;
}

function risksOfExposure(settings: Settings): Risk[] {
  const { HOST, PUBLIC_URL, TRUST_PROXY, RATE_LIMIT, SEATS_AERO_KEY } = settings;
  const listening = URL.parse(`http://${isIPv6(HOST) ? `[${HOST}]` : HOST}`);
  const isOpen = !listening || !isLoopback(listening);
  const linkers = MAKES_LINKS.filter((name) => settings[name]);
  const setPublicUrl = "Set PUBLIC_URL to the address that visitors use.";
  return [
    {
      reads: ["PUBLIC_URL"],
      applies: !PUBLIC_URL && (isOpen || TRUST_PROXY > 0),
      outcome: warning("Other machines can visit, but links will lead to this one.", setPublicUrl),
    },
    {
      reads: ["PUBLIC_URL"],
      applies: !PUBLIC_URL && !isOpen && TRUST_PROXY === 0 && linkers.length > 0,
      outcome: warning(
        `With ${listOf(linkers)}, links are sent out that work only on this machine.`,
        setPublicUrl,
      ),
    },
    {
      reads: ["TRUST_PROXY"],
      applies: PUBLIC_URL?.startsWith("https:") === true && TRUST_PROXY === 0,
      outcome: warning(
        "An https:// PUBLIC_URL means a proxy, and all its visitors will share one rate limit.",
        "Set TRUST_PROXY=true, and let only the proxy reach Flights.",
      ),
    },
    {
      reads: [],
      applies: !RATE_LIMIT,
      outcome: warning(
        "With RATE_LIMIT=false, one visitor can spend every budget and keep guessing passwords.",
        "Remove RATE_LIMIT, unless this is a load test.",
      ),
    },
    {
      reads: [],
      applies: Boolean(SEATS_AERO_KEY) && settings.SEATS_AERO_AUDIENCE === "everyone",
      outcome: warning(
        "Everyone sees reward seats, and seats.aero's terms allow personal use only.",
        "Narrow SEATS_AERO_AUDIENCE, unless seats.aero has agreed.",
      ),
    },
  ];
}

function risksOfHalfSetUp(settings: Settings): Risk[] {
  return NEEDS.map(([name, needed]) => ({
    reads: [needed],
    applies: Boolean(settings[name]) && settings[name] !== "off" && !settings[needed],
    outcome: warning(
      `${name} does nothing without ${needed}.`,
      `Set ${needed}, or remove ${name}.`,
    ),
  }));
}

/** A name that is like none of ours is left alone: other programs read the same file. */
function findMisspellings(dotEnv: string): Outcome[] {
  return Object.keys(parseEnv(dotEnv)).flatMap((name) => {
    const nearest = closest(name.toUpperCase(), SETTING_NAMES);
    const allowedEdits = Math.max(2, Math.round(name.length / 4));
    if (name === nearest || distance(name.toUpperCase(), nearest) > allowedEdits) return [];
    return warning(`${name} in .env is not a setting.`, `If you meant ${nearest}, rename it.`);
  });
}

export function checkSettings(
  settings: Settings,
  complaints: Complaint[],
  dotEnv: string,
): Finding[] {
  const badNames = complaints.flatMap(({ names }) => names);
  const problems = [
    ...complaints.map(({ names, text }) =>
      failed(
        `${text}.`,
        `Correct ${listOf(names)} in the environment or .env. Flights will not start until then.`,
      ),
    ),
    ...findMisspellings(dotEnv),
    ...[...risksOfExposure(settings), ...risksOfHalfSetUp(settings)]
      .filter(({ applies, reads }) => applies && !reads.some((name) => badNames.includes(name)))
      .map(({ outcome }) => outcome),
  ];
  const outcomes = problems.length > 0 ? problems : [ok("All are valid.")];
  return outcomes.map((outcome) => ({ name: "Settings", ...outcome }));
}
