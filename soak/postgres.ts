import { chownSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../e2e/flights-process";
import { freePort } from "../scripts/lib/free-port";

/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;

export interface Postgres extends AsyncDisposable {
  url: string;
  /** Resolves once it takes connections. */
  start(): Promise<void>;
  /** After a crash it must replay its log. */
  stop(how: "cleanly" | "by a crash"): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function findProgram(name: string): string {
  const debian = Bun.spawnSync(["sh", "-c", "ls -dvr /usr/lib/postgresql/*/bin"]).stdout.toString();
  const program = Bun.which(name, { PATH: [...debian.split("\n"), process.env.PATH].join(":") });
  if (!program) throw new Error(`The soak needs PostgreSQL's ${name}. Install the server package.`);
  return program;
}

/** A new cluster in a temporary folder, as a child of this process. */
export async function startPostgres(): Promise<Postgres> {
  await using parts = new AsyncDisposableStack();
  const folder = parts.use(temporaryFolder()).path;
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...options: string[]): Bun.Subprocess =>
    Bun.spawn([findProgram(name), ...options], {
      ...user,
      cwd: folder,
      stdout: "ignore",
      stderr: "ignore",
    });

  const [data, port] = [join(folder, "data"), freePort()];
  const initdb = run(
    "initdb",
    "-D",
    data,
    "-U",
    "soak",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--no-locale",
  );
  if ((await initdb.exited) !== 0) throw new Error("initdb failed");

  let server: Bun.Subprocess | undefined;
  async function start(): Promise<void> {
    server = run("postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", folder);
    while ((await run("pg_isready", "-h", "127.0.0.1", "-p", port).exited) !== 0) {
      if (server.exitCode !== null) throw new Error("PostgreSQL did not start");
      await Bun.sleep(100);
    }
  }
  const stop: Postgres["stop"] = async (how) => {
    server?.kill(how === "cleanly" ? "SIGINT" : "SIGQUIT");
    await server?.exited;
  };

  parts.defer(() => stop("cleanly"));
  await start();
  const running = parts.move();
  const url = `postgres://soak@127.0.0.1:${port}/postgres`;
  return { url, start, stop, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
