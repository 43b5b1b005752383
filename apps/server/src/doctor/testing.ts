import type { Environment } from "../settings";
import { allChecks } from "./all-checks";
import { describeFinding } from "./describe-findings";
import { createRedactor } from "./redact";
import { runChecks } from "./run-checks";

/** Runs the checks whose names begin with `only`, and gives what is printed, on one line each. */
export async function diagnose(only: string, given: Environment, dotEnv = ""): Promise<string[]> {
  const environment = { ...given, OFFLINE: "true" };
  const checks = allChecks(environment, dotEnv).filter(({ name }) => name.startsWith(only));
  const redact = createRedactor(environment);
  return Array.fromAsync(runChecks(checks), (finding) =>
    Bun.stripANSI(describeFinding(finding, redact)).replace(/\s+/g, " "),
  );
}
