import { constants } from "node:fs";
import { cp, mkdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { drizzle } from "drizzle-orm/postgres-js";
import type { ISql, Sql } from "postgres";
import { z } from "zod";
import type { Database } from "../database";
import { clusterFolder } from "../embedded/cluster";
import { connectEmbedded } from "../embedded/connect-embedded";
import { BackupError } from "../errors";
import { explainFileError } from "./file-errors";
import { removeOnExit } from "./remove-on-exit";

const LOG_SEGMENT = /^[\dA-F]{24}$/;

const logPositionSchema = z.object({ checkpoint: z.string(), first: z.string(), last: z.string() });

/** Lends `work` a copy of the embedded database, so that its one connection stays free. */
export async function withWorkingCopy(
  client: Sql,
  dataDir: string,
  work: (copy: Database) => Promise<void>,
): Promise<void> {
  const copyDir = join(dataDir, "backup-copy");
  const remove = (): Promise<void> => rm(copyDir, { recursive: true, force: true });
  await using held = new AsyncDisposableStack();
  // One may be left by a kill.
  await remove();
  held.use(removeOnExit(copyDir));
  held.defer(remove);
  await copyCluster(client, clusterFolder(dataDir), clusterFolder(copyDir)).catch(
    (cause: unknown) => {
      const message = `Cannot copy the database to ${copyDir}: ${explainFileError(cause)}.`;
      throw new BackupError(message, { cause });
    },
  );
  // If the copy's thread dies, its queries fail and say so.
  const copy = await connectEmbedded({ dataDir: copyDir, onCrash: () => {} });
  held.defer(copy.close);
  await work(drizzle(copy.client));
}

/**
 * As in a base backup, the files are copied while they change, and replaying the log from the
 * checkpoint mends them. The connection is held only to copy that stretch of the log.
 */
async function copyCluster(client: Sql, from: string, to: string): Promise<void> {
  const copy = (path: string, keepsSegment: (name: string) => boolean): Promise<void> =>
    cp(join(from, path), join(to, path), {
      recursive: true,
      mode: constants.COPYFILE_FICLONE,
      filter: (file) => !LOG_SEGMENT.test(basename(file)) || keepsSegment(basename(file)),
    });
  await mkdir(dirname(to), { mode: 0o700 });
  await client`checkpoint`;
  const before = await readLogPosition(client);
  const copied = await copy(".", () => false).then(
    () => true,
    () => false,
  );

  // PGlite has no background writer, so its files rest while the connection does.
  using connection = await client.reserve();
  const { checkpoint, first, last } = await readLogPosition(connection);
  // A file vanished, or a later checkpoint let go of the log: then all is copied again, at rest.
  const canBeMended = copied && checkpoint === before.checkpoint;
  if (!canBeMended) await rm(to, { recursive: true, force: true });
  await copy(canBeMended ? "pg_wal" : ".", (segment) => segment >= first && segment <= last);
}

async function readLogPosition(client: ISql): Promise<z.output<typeof logPositionSchema>> {
  const [position] = await client`
    select checkpoint_lsn::text as checkpoint, redo_wal_file as first,
      pg_walfile_name(pg_current_wal_insert_lsn()) as last
    from pg_control_checkpoint()`;
  return logPositionSchema.parse(position);
}
