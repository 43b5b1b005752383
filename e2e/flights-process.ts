import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const REPOSITORY: string = join(import.meta.dirname, "..");

export const FROM_SOURCE: string[] = [
  process.execPath,
  join(REPOSITORY, "apps/server/src/main.ts"),
];

export interface LaunchOptions {
  /** The working folder, and so the parent of the default data folder. */
  cwd: string;
  /** All that the process is given, besides OFFLINE: the tester's own settings stay out. */
  env?: Record<string, string>;
  uid?: number;
  /** What it reads on standard input. */
  input?: string;
}

interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

export interface FlightsProcess {
  pid: number;
  /** The address that it announces. Rejects, with all that it said, if it ends first. */
  ready(): Promise<string>;
  /** The link that it prints while there is no admin. */
  firstAdminLink(): Promise<string>;
  ended: Promise<Outcome>;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
  [Symbol.asyncDispose](): Promise<void>;
}

export function launch(command: string[], options: LaunchOptions): FlightsProcess {
  const { cwd, env, uid, input } = options;
  const stdin = input === undefined ? "ignore" : Buffer.from(input);
  const child = Bun.spawn(command, {
    cwd,
    uid,
    stdin,
    env: { OFFLINE: "true", ...env },
    stderr: "pipe",
  });
  const offered = Promise.withResolvers<string>();
  const announced = Promise.withResolvers<string>();

  async function watchStderr(): Promise<string> {
    let said = "";
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      said += text;
      const url = /ready at (\S+)\n/.exec(said)?.[1];
      if (url) announced.resolve(url);
      const link = /(\S+#type=first-admin\S+)\n/.exec(said)?.[1];
      if (link) offered.resolve(link);
    }
    return said;
  }

  const ended = Promise.all([child.exited, new Response(child.stdout).text(), watchStderr()]).then(
    ([code, stdout, stderr]) => ({ code, stdout, stderr }),
  );
  const failToStart = async (): Promise<never> => {
    const { code, stdout, stderr } = await ended;
    throw new Error(`Flights ended with code ${code} before it was ready:\n${stdout}${stderr}`);
  };
  const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<Outcome> => {
    child.kill(signal);
    return ended;
  };

  return {
    pid: child.pid,
    ready: () => Promise.race([announced.promise, failToStart()]),
    firstAdminLink: () => Promise.race([offered.promise, failToStart()]),
    ended,
    stop,
    [Symbol.asyncDispose]: async () => void (await stop()),
  };
}

export function temporaryFolder(): { path: string } & Disposable {
  const path = mkdtempSync(join(tmpdir(), "flights-test-"));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

export function queryPath(procedure: string, input: unknown): string {
  return `/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify(input))}`;
}

/** The data of a tRPC query, as a script would fetch it. */
export async function query(url: string, procedure: string, input: object = {}): Promise<unknown> {
  const response = await fetch(url + queryPath(procedure, input));
  if (!response.ok) throw new Error(`${procedure} failed: ${await response.text()}`);
  return (await response.json()).result.data;
}
