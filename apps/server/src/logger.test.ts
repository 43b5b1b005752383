import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { join } from "node:path";

const SCRIPT = `
  import { createLogger, flushLog } from ${JSON.stringify(join(import.meta.dir, "logger"))};
  const logger = createLogger("info");
  logger.info("stopped");
  await flushLog(logger);
  console.error("flushed");
  process.exit(0);`;

/** The pipeline's output. It only ends if the process does. */
async function logTo(redirection) {
  const command = ["sh", "-c", `"$0" --eval "$1" ${redirection}`, process.execPath, SCRIPT];
  const { stdout, stderr } = Bun.spawn(command, { stderr: "pipe" });
  return (await stdout.text()) + (await stderr.text());
}

test("the last line is written before the exit", async () => {
  expect(await logTo("| cat")).toMatch(/"msg":"stopped"\}\nflushed\n$/);
});

test("a process exits though its log's reader has gone", async () => {
  expect(await logTo("| true")).toBe("flushed\n");
});

test.if(existsSync("/dev/full"))("a process exits though its log's disk is full", async () => {
  expect(await logTo("> /dev/full")).toBe("flushed\n");
});
