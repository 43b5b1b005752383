import { listOf } from "@flights/core/format/words";
import { type Environment, reviewSettings } from "../settings";
import type { Check } from "./check";
import { channelChecks } from "./check-channels";
import { databaseCheck } from "./check-database";
import { folderChecks } from "./check-folders";
import { modelCheck } from "./check-model";
import { providerChecks } from "./check-providers";
import { checkSettings } from "./check-settings";
import { sourceChecks } from "./check-sources";

/** A bad setting reads as its default, which could take a key to a service it is not meant for. */
function skipIfUnsound(check: Check, badNames: string[]): Check {
  const blocking = badNames.filter((name) => check.reads.some((start) => name.startsWith(start)));
  if (blocking.length === 0) return check;
  const summary = `Fix ${listOf(blocking)} first.`;
  return { ...check, run: async () => ({ level: "skipped", summary }) };
}

/** In the order that they are shown. `dotEnv` is the text of the .env file. */
export function allChecks(environment: Environment, dotEnv: string): Check[] {
  const { settings: read, complaints } = reviewSettings(environment);
  const badNames = [...new Set(complaints.flatMap(({ names }) => names))];
  // An OFFLINE that cannot be read may have been meant to keep calls in.
  const settings = { ...read, OFFLINE: read.OFFLINE || badNames.includes("OFFLINE") };
  const checks: Check[] = [
    { name: "Settings", reads: [], run: async () => checkSettings(settings, complaints, dotEnv) },
    ...folderChecks(settings),
    databaseCheck(settings),
    ...providerChecks(settings),
    ...channelChecks(settings),
    modelCheck(settings),
    ...sourceChecks(settings),
  ];
  return checks.map((check) => skipIfUnsound(check, badNames));
}
