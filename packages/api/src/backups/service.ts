import { type BackupPolicy, pruneFolder } from "@flights/db/backup/folder";
import {
  type BackupRequest,
  type BackupRun,
  lastRunsSchema,
  readLastRuns,
  recordRun,
  runBackup,
} from "@flights/db/backup/runs";
import { WORTH_COPYING_BYTES } from "@flights/db/backup/take-backup";
import type { Database, OpenDatabase } from "@flights/db/database";
import { isLocked, withLock } from "@flights/db/server/locks";
import { z } from "zod";
import { createAudited, type Party } from "../admin/audit";
import { RefusalError } from "../errors";
import type { Logger } from "../logger";

export const backupStatusSchema = lastRunsSchema.extend({
  automatic: z.boolean(),
  keepDays: z.number().nullable(),
  /** In any process. */
  running: z.boolean(),
});

type BackupStatus = z.output<typeof backupStatusSchema>;

export interface BackupOptions {
  db: Database;
  /** With none, no backup can be taken. */
  backups?: { database: OpenDatabase; policy: BackupPolicy };
  now(): Date;
  logger: Logger;
}

export interface BackupsService {
  status(): Promise<BackupStatus>;
  /** Starts one in the backup folder, unless one is running, and does not wait for it. */
  start(actor: Party): Promise<BackupStatus>;
  /** Waits its turn, then writes `file`. */
  writeTo(file: string): Promise<BackupRun>;
  /** For a scheduled job, so a failure is thrown. */
  nightly(): Promise<void>;
}

export function createBackupsService({ db, backups, now, logger }: BackupOptions): BackupsService {
  const audited = createAudited(db, now);
  const sharedClient = backups && !backups.database.embedded ? backups.database.client : null;
  let turn: Promise<unknown> = Promise.resolve();
  let unfinished = 0;

  function setUp(): NonNullable<BackupOptions["backups"]> {
    if (!backups) throw new RefusalError("CONFLICT", "This server has no backup folder.");
    return backups;
  }

  async function run(request: BackupRequest): Promise<BackupRun> {
    const { database, policy } = setUp();
    const copyAboveBytes = WORTH_COPYING_BYTES;
    const outcome = await runBackup(database, policy, { ...request, copyAboveBytes });
    if (outcome.error) logger.error(outcome, "a backup failed");
    else logger.info(outcome, "backed up");
    // A disk that is too full for the backup may be too full for this, and the cause matters more.
    await recordRun(db, outcome).catch((err) => logger.error({ err }, "a backup was not recorded"));
    if (!outcome.error && !request.file) await pruneFolder(policy, now());
    return outcome;
  }

  function runAlone(request: BackupRequest): Promise<BackupRun> {
    return sharedClient
      ? withLock(sharedClient, "flights.backup", () => run(request))
      : run(request);
  }

  function inTurn(request: BackupRequest): Promise<BackupRun> {
    unfinished += 1;
    const outcome = turn.then(() => runAlone(request)).finally(() => (unfinished -= 1));
    turn = outcome.catch(() => {});
    return outcome;
  }

  async function status(): Promise<BackupStatus> {
    const running =
      unfinished > 0 || (sharedClient !== null && (await isLocked(sharedClient, "flights.backup")));
    const { automatic = false, keepDays = null } = backups?.policy ?? {};
    return { automatic, keepDays, running, ...(await readLastRuns(db)) };
  }

  return {
    status,
    async start(actor): Promise<BackupStatus> {
      setUp();
      await audited(actor, ({ record }) =>
        record("backup.take", { id: null, label: "the database" }),
      );
      const before = await status();
      if (!before.running && unfinished === 0) {
        inTurn({ reason: "manual" }).catch((err) => logger.error({ err }, "old backups remain"));
      }
      return { ...before, running: true };
    },
    writeTo: (file) => inTurn({ reason: "manual", file }),
    async nightly(): Promise<void> {
      const { error } = await inTurn({ reason: "nightly" });
      if (error) throw new Error(error);
    },
  };
}
