import { defineCommand } from "citty";
import { allChecks } from "../doctor/all-checks";
import { describeFinding, describeTotal } from "../doctor/describe-findings";
import { createRedactor } from "../doctor/redact";
import { runChecks } from "../doctor/run-checks";
import { StartError } from "../start-error";
import { explainFailure } from "./explain-failure";

/** The runtime has already loaded its values. Only its names are looked at here. */
const readDotEnv = (): Promise<string> =>
  Bun.file(".env")
    .text()
    .catch(() => "");

async function doctor(): Promise<never> {
  const redact = createRedactor(process.env);
  const findings = [];
  for await (const finding of runChecks(allChecks(process.env, await readDotEnv()))) {
    findings.push(finding);
    await Bun.stdout.write(`${describeFinding(finding, redact)}\n`);
  }
  await Bun.stdout.write(`\n${describeTotal(findings)}\n`);
  // A check that ran out of time may still hold a connection.
  process.exit(findings.some(({ level }) => level === "failed") ? 1 : 0);
}

export const DOCTOR_COMMAND: ReturnType<typeof defineCommand> = defineCommand({
  meta: { name: "doctor", description: "Check the settings, the database and each service" },
  run: ({ rawArgs }) =>
    explainFailure(async () => {
      if (rawArgs.length > 0) throw new StartError("This command takes no options.");
      await doctor();
    }),
});
