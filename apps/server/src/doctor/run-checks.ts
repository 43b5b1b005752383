import { rootMessage } from "@flights/db/errors";
import { type Check, type Finding, failed, type Outcome } from "./check";

/** Outlasts the adapters' own deadlines, which can say more about the cause. */
const USUAL_SECONDS = 60;

async function runCheck({ name, reads, run, seconds = USUAL_SECONDS }: Check): Promise<Finding[]> {
  const fix = `Try again. If it persists, check the settings that begin ${reads.join(" or ")}.`;
  const late = Promise.withResolvers<Outcome>();
  const timeOut = (): void => late.resolve(failed(`No result after ${seconds} seconds.`, fix));
  const timer = setTimeout(timeOut, seconds * 1000);
  const result = await Promise.race([run(), late.promise]).catch((error: unknown) =>
    failed("The check could not finish.", fix, rootMessage(error)),
  );
  clearTimeout(timer);
  return Array.isArray(result) ? result : [{ name, ...result }];
}

/** Starts them all at once, and gives their findings in order as they come. */
export async function* runChecks(checks: Check[]): AsyncGenerator<Finding> {
  for (const running of checks.map(runCheck)) yield* await running;
}
