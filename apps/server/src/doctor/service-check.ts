import { countOf } from "@flights/core/format/words";
import { ProviderError } from "@flights/providers/provider-error";
import { type Settings, serviceUrl } from "../settings";
import { type Check, failed, type Outcome, off, ok, warning } from "./check";

/** A retry would spend quota, and could hide the first failure. */
export const ONE_ATTEMPT: { retryDelaysMs: number[] } = { retryDelaysMs: [] };

/** Counting a call against the day's budget would write to the database. */
export const uncounted = async (): Promise<boolean> => true;

/** An outside service, by the names of its settings. */
export interface Service {
  name: string;
  address: Parameters<typeof serviceUrl>[1];
  publicAddress: string;
  key?: "SERPAPI_KEY" | "SEATS_AERO_KEY" | "TWILIO_AUTH_TOKEN";
  budget?: Extract<keyof Settings, `${string}_DAILY_BUDGET`>;
  seconds?: number;
  /** Calls it through the product's own adapter. */
  call(url: string, key: string): Promise<Outcome>;
}

const UPGRADE = "upgrade Flights, or report this if it is the latest.";

function explain(error: ProviderError, { address, key }: Service): Outcome {
  const { reason, status, message } = error;
  if (key && (reason === "bad_key" || status === 401 || status === 403)) {
    return failed("The key was refused.", `Copy a current one into ${key}.`, message);
  }
  switch (reason) {
    case "network":
    case "timeout":
      return failed(
        "It could not be reached.",
        `Check this machine's DNS and firewall, and ${address}. To do without, set ${address}=off.`,
        message,
      );
    case "plan_spent":
    case "budget_spent":
      return failed("The quota is spent.", `Wait for it to reset, or enlarge the plan of ${key}.`);
    case "throttled":
      return warning("It is limiting our calls, so no reply was checked.", "Try later.", message);
    case "bad_reply":
      return failed(
        "The reply no longer fits the contract.",
        `Check ${address}, if set. Otherwise ${UPGRADE}`,
        message,
      );
    default:
      return error.temporary
        ? failed("It is down.", `Try later. To do without, set ${address}=off.`, message)
        : failed("It refused the call.", `Check ${address}, if set. Otherwise ${UPGRADE}`, message);
  }
}

/** For a reply that its adapter accepted. `found` is such as "15 fares". */
export function judgeRows(found: string, count: number, skipped: string[] = []): Outcome {
  if (skipped.length > 0) {
    return warning(
      `The reply gave ${found}, but part of it was dropped.`,
      `The rest is still used. If this persists, ${UPGRADE}`,
      skipped.length > 1
        ? `${skipped[0]}, and ${countOf(skipped.length - 1, "other")}`
        : skipped[0],
    );
  }
  if (count > 0) return ok(`The reply fits the contract: ${found}.`);
  return warning(`The reply gave ${found}, so no row was checked.`, "Try later.");
}

export function whyNoAddress(settings: Settings, address: Service["address"]): Outcome {
  return off(settings[address] ? `${address} is off.` : `OFFLINE, and ${address} is not set.`);
}

export function serviceCheck(settings: Settings, service: Service): Check {
  const { name, address, publicAddress, key, budget, seconds, call } = service;
  return {
    name,
    seconds,
    reads: [address.replace(/URL$/, "")],
    async run(): Promise<Outcome> {
      const secret = key ? settings[key] : "";
      if (secret === undefined) return off(`${key} is not set.`);
      const url = serviceUrl(settings, address, publicAddress);
      if (!url) return whyNoAddress(settings, address);
      if (budget && settings[budget] === 0) return off(`${budget} is 0.`);
      return call(url, secret).catch((error: unknown) => {
        if (!(error instanceof ProviderError)) throw error;
        return explain(error, service);
      });
    },
  };
}
