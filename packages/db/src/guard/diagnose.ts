import type { DatabaseTrouble } from "../errors";

const DISK_FULL = "53100";
const READ_ONLY = "25006";
/** SQLSTATEs: a lost connection, a shutdown or a start, no connections or memory left, a standby. */
const SERVER_AWAY = /^(08...|57P0[1-3]|53[23]00|25006)$/;
/** From the driver and the system. */
const UNREACHABLE =
  /^(CONNECT(ION)?_\w+|ECONN\w+|E(HOST|NET)(UNREACH|DOWN)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)$/;

/** Tells the database's own trouble from a fault in a query, which gets undefined. */
export function diagnose(error: unknown, embedded: boolean): DatabaseTrouble | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = "code" in error ? String(error.code) : "";
  // The embedded database is read-only for one reason: see watch-disk.ts.
  if (code === DISK_FULL || (embedded && code === READ_ONLY)) return "disk_full";
  if (SERVER_AWAY.test(code) || UNREACHABLE.test(code)) return "database_unavailable";
  // The socket of a local server that has stopped.
  if (code === "ENOENT" && "syscall" in error && error.syscall === "connect") {
    return "database_unavailable";
  }
  return diagnose(error instanceof AggregateError ? error.errors[0] : error.cause, embedded);
}
