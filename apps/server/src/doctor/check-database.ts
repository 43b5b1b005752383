import { statSync } from "node:fs";
import { resolve } from "node:path";
import { countOf } from "@flights/core/format/words";
import type { Access } from "@flights/db/access";
import { clusterFolder } from "@flights/db/embedded/cluster";
import { DatabaseOpenError, rootMessage } from "@flights/db/errors";
import { runCommand } from "../control/run-command";
import type { Settings } from "../settings";
import { StartError } from "../start-error";
import { toMegabytes } from "../status/describe-status";
import { VERSION } from "../version";
import { type Check, type Finding, failed, type Outcome, ok, warning } from "./check";
import { INSPECT_DATABASE, type Inspection, type State } from "./inspect-database";
import { judgeContents } from "./judge-contents";

const OLDEST_POSTGRES = 15;

/** By PostgreSQL's error code. */
const REFUSALS: Record<string, [summary: string, fix: string]> = {
  "28P01": ["The server refused the password.", "Correct the user and password in DATABASE_URL."],
  "28000": [
    "The server does not admit this user.",
    "Check the user in DATABASE_URL and the server's pg_hba.conf. If it needs TLS, add ?sslmode=require.",
  ],
  "3D000": [
    "The server has no such database.",
    "Correct the name in DATABASE_URL, or run: CREATE DATABASE name OWNER user;",
  ],
  "42501": [
    "The user may not connect to this database.",
    "For the user in DATABASE_URL, run: ALTER DATABASE name OWNER TO user;",
  ],
  "53300": [
    "The server has no connection to spare.",
    "Raise max_connections on the server in DATABASE_URL, or run fewer processes.",
  ],
};

function explainOpening(error: unknown, { DATABASE_URL }: Settings): Outcome {
  if (error instanceof StartError) {
    const fix =
      "Try again. If it persists, read the log of the Flights in DATA_DIR and restart it.";
    return failed("The running server did not report.", fix, error.message);
  }
  if (!(error instanceof DatabaseOpenError)) throw error;
  if (!DATABASE_URL) {
    const fix = 'Check DATA_DIR, or move its postgres folder aside and run "flights restore FILE".';
    return failed("The embedded database cannot be opened.", fix, error.message);
  }
  const [summary, fix] = REFUSALS[Object(error.cause).code] ?? [
    "The server could not be reached.",
    "Check that PostgreSQL is running, and the host, port and sslmode in DATABASE_URL.",
  ];
  return failed(summary, fix, rootMessage(error));
}

/** Opening it as another user, even root, could leave files that its owner cannot write. */
function checkEmbeddedFolder(dataDir: string): Outcome | undefined {
  // A folder that this user cannot look into throws, and so is not taken for an empty one.
  const cluster = statSync(clusterFolder(dataDir), { throwIfNoEntry: false });
  if (!cluster) {
    return warning(
      `There is none in ${dataDir} yet.`,
      "Start Flights to make one. If you have one already, set DATA_DIR or DATABASE_URL.",
    );
  }
  const { uid } = cluster;
  if (uid === (process.getuid?.() ?? uid)) return undefined;
  return warning(
    `Not opened, since it belongs to user ${uid}.`,
    "Run this as that user. If Flights is to run as you, chown the folder in DATA_DIR.",
  );
}

function judgeAccess(access: Access): Outcome {
  const { isReadOnly, mayCreateSchemas, mayCreateTables, tablesOfOthers } = access;
  if (isReadOnly) {
    return failed("The connection is read-only.", "Point DATABASE_URL at the primary server.");
  }
  if (tablesOfOthers > 0) {
    return failed(
      `Another user owns ${countOf(tablesOfOthers, "table")}.`,
      "Put their owner in DATABASE_URL, or run: REASSIGN OWNED BY owner TO user;",
    );
  }
  if (mayCreateSchemas && mayCreateTables) return ok("The user may write and migrate.");
  return failed(
    `The user may not create ${mayCreateSchemas ? "tables in the public schema" : "schemas"}.`,
    "For the user in DATABASE_URL, run: GRANT CREATE ON DATABASE name TO user; GRANT ALL ON SCHEMA public TO user;",
  );
}

function judgeVersion({ report }: State, { server }: Inspection, isEmbedded: boolean): Outcome {
  const found = `PostgreSQL ${report.version}, ${toMegabytes(report.bytes)}`;
  if (Number.parseInt(report.version, 10) < OLDEST_POSTGRES) {
    const fix = `Point DATABASE_URL at PostgreSQL ${OLDEST_POSTGRES} or later.`;
    return failed(`${found}: too old.`, fix);
  }
  if (!isEmbedded) return ok(`${found}.`);
  if (!server) return ok(`Embedded ${found}. Flights is not running.`);
  if (server.version === VERSION) return ok(`Embedded ${found}. Flights is at ${server.url}`);
  const summary = `Flights ${server.version} is running on it, but this is ${VERSION}.`;
  return warning(summary, "Restart Flights to finish the upgrade.");
}

function judgeMigrations({ migrationsDue, report }: State): Outcome {
  if (migrationsDue === 0) return ok(`All ${report.migrations} are applied.`);
  if (migrationsDue === null) {
    return failed(
      "A newer release of Flights has migrated this database.",
      "Run that release, or restore an earlier backup into an empty DATA_DIR or database.",
    );
  }
  return warning(
    `${countOf(migrationsDue, "is", "are")} due, so the contents were not checked.`,
    "Start this release of Flights, which migrates as it starts.",
  );
}

function judge(inspection: Inspection, isEmbedded: boolean): Finding[] {
  const { access, state } = inspection;
  const permissions = { name: "Permissions", ...judgeAccess(access) };
  if (!state) return [{ name: "Database", ...ok("The server answers.") }, permissions];
  return [
    { name: "Database", ...judgeVersion(state, inspection, isEmbedded) },
    ...(isEmbedded ? [] : [permissions]),
    { name: "Migrations", ...judgeMigrations(state) },
    ...(state.contents ? judgeContents(state.contents, state.report.schedules) : []),
  ];
}

export function databaseCheck(settings: Settings): Check {
  const isEmbedded = !settings.DATABASE_URL;
  return {
    name: "Database",
    reads: ["DATA_DIR", "DATABASE_URL"],
    run: async () =>
      (isEmbedded && checkEmbeddedFolder(resolve(settings.DATA_DIR))) ||
      runCommand(settings, INSPECT_DATABASE, null).then(
        (inspection) => judge(inspection, isEmbedded),
        (error: unknown) => explainOpening(error, settings),
      ),
  };
}
