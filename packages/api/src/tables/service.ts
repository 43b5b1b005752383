import { countOf } from "@flights/core/format/words";
import {
  draftFile,
  listRenewables,
  nameOf,
  standingOf,
} from "@flights/core/rewards/editions/catalogue";
import { allOf, editionsOf, idOf } from "@flights/core/rewards/editions/editions";
import type { Editions } from "@flights/core/rewards/editions/file-format";
import { type Preview, previewEditions } from "@flights/core/rewards/editions/preview";
import { deleteEdition, saveEdition } from "@flights/db/queries/table-editions";
import { createAudited, type Party } from "../admin/audit";
import { RefusalError } from "../errors";
import type { EditionKey, TableList } from "./schemas";
import { createStoredEditions, type StoredEditions, type StoreParts } from "./stored-editions";
import { writeTableFile } from "./write-file";

/** Every process holds them all, and so does each device that works offline. */
const MAX_EDITIONS = 200;

/** Newer reward tables and transfer ratios, from the operator's files. A `file` is in base64. */
export interface TablesService extends Pick<StoredEditions, "load" | "follow"> {
  list(): Promise<TableList>;
  /** Today's figures for an id, a programme or "transfers", as a file to edit. */
  export(name: string): Promise<{ json: string }>;
  /** What adding the file would change. */
  check(file: string): Promise<Preview[]>;
  /** Adds all of the file or none of it, and says what changed. */
  add(actor: Party, file: string): Promise<Preview[]>;
  remove(actor: Party, key: EditionKey): Promise<null>;
}

function targetOf({ id, effectiveFrom }: EditionKey): Party {
  return { id: null, label: `${id} from ${effectiveFrom}` };
}

export function createTablesService(parts: StoreParts & { now: () => Date }): TablesService {
  const { db, tariffs, now } = parts;
  const stored = createStoredEditions(parts);
  const audited = createAudited(db, now);

  async function inspect(file: string): Promise<{ editions: Editions; previews: Preview[] }> {
    const { readTableFile } = await import("./read-file");
    const editions = readTableFile(Buffer.from(file, "base64"), tariffs.today().day);
    await stored.load();
    const held = tariffs.editions();
    const keys = [held, editions].flatMap(allOf).map((each) => idOf(each) + each.effectiveFrom);
    if (new Set(keys).size > MAX_EDITIONS) {
      const problem = `At most ${MAX_EDITIONS} editions can be held. Remove some superseded ones first.`;
      throw new RefusalError("CONFLICT", problem);
    }
    return { editions, previews: previewEditions(editions, held) };
  }

  return {
    load: stored.load,
    follow: stored.follow,
    check: async (file) => (await inspect(file)).previews,

    async list(): Promise<TableList> {
      await stored.load();
      const tariff = tariffs.today();
      return {
        current: listRenewables(tariff).map(({ id, name, asOf }) => ({ id, name, asOf })),
        added: allOf(tariffs.editions()).map((edition) => ({
          id: idOf(edition),
          name: nameOf(edition, tariff),
          effectiveFrom: edition.effectiveFrom,
          source: edition.source,
          standing: standingOf(edition, tariff),
        })),
      };
    },

    async export(name): Promise<{ json: string }> {
      await stored.load();
      const draft = draftFile(name, tariffs.today());
      if (draft) return { json: writeTableFile(draft) };
      const problem = `There is no table called "${name}". Give an id from the list of tables, a programme such as QFF, or "transfers".`;
      throw new RefusalError("NOT_FOUND", problem);
    },

    async add(actor, file): Promise<Preview[]> {
      const { editions, previews } = await inspect(file);
      await audited(actor, async ({ tx, record }) => {
        for (const edition of allOf(editions)) {
          const key = { tableId: idOf(edition), effectiveFrom: edition.effectiveFrom };
          await saveEdition(tx, { ...key, contents: editionsOf([edition]), addedAt: now() });
        }
        for (const preview of previews) {
          const detail = `${countOf(preview.changes.length, "change")}. Source: ${preview.source}`;
          await record("table.add", targetOf(preview), detail);
        }
      });
      await stored.announce();
      return previews;
    },

    async remove(actor, key): Promise<null> {
      await audited(actor, async ({ tx, record }) => {
        const target = targetOf(key);
        if (await deleteEdition(tx, key.id, key.effectiveFrom))
          return record("table.remove", target);
        throw new RefusalError("NOT_FOUND", `No edition of ${target.label} has been added.`);
      });
      await stored.announce();
      return null;
    },
  };
}
