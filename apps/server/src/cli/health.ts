import { browsableHost } from "../http/listen";
import type { Settings } from "../settings";
import { StartError } from "../start-error";

/** Longer than `/readyz` waits for the database, so that its own answer is the one reported. */
const PATIENCE_SECONDS = 5;

/** Asks the server that these settings start for `/readyz`. The image has no curl to do it. */
export async function checkHealth({ HOST, PORT }: Settings): Promise<void> {
  if (PORT === 0) throw new StartError("Set PORT to the port that the server is listening on.");
  const url = `http://${browsableHost(HOST)}:${PORT}/readyz`;
  const response = await fetch(url, {
    // Docker can give every container an HTTP_PROXY, which cannot reach this loopback.
    proxy: false,
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000),
  }).catch((cause: unknown) => {
    throw new StartError(`No answer from ${url}.`, { cause });
  });
  if (!response.ok) throw new StartError(`Not ready: ${url} answered ${response.status}.`);
  process.stdout.write("Ready.\n");
}
