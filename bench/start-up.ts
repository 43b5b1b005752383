import { median } from "@flights/core/oracle/statistics";
import { type LaunchOptions, launch } from "../e2e/flights-process";
import type { Measurement } from "./measurement";
import { megabytesOf } from "./process-usage";

const STARTS = 3;

/** Starts of the executable on a data folder that already exists, up to its first page. */
export async function measureStartUp(
  command: string[],
  options: LaunchOptions,
): Promise<Measurement[]> {
  // When this part runs alone, nothing has made the folder yet.
  const first = launch(command, options);
  await first.ready();
  await first.stop();

  const seconds: number[] = [];
  const megabytes: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    const began = performance.now();
    await using server = launch(command, options);
    await (await fetch(await server.ready())).text();
    seconds.push((performance.now() - began) / 1000);
    megabytes.push(await megabytesOf(server.pid, "peak"));
  }
  const detail = `median of ${STARTS}, up to the first page`;
  return [
    { name: "A later start", value: median(seconds), unit: "s", target: { atMost: 2 }, detail },
    {
      name: "Its peak memory",
      value: median(megabytes),
      unit: "MB",
      target: { atMost: 400 },
      detail,
    },
  ];
}
