import type { InsurerFigures } from "@flights/core/insurance/figures";
import { INSURERS, type InsurerName } from "@flights/core/insurance/insurers";
import type { Database } from "@flights/db/database";
import {
  deleteInsurerFigures,
  listInsurerFigures,
  saveInsurerFigures,
} from "@flights/db/queries/insurer-figures";
import { createAudited, type Party } from "../admin/audit";
import { refuseFutureDay } from "../admin/refuse-future-day";
import { dateCell, dollarsCell, numberCell, textCell } from "../admin/sheets/cells";
import { exportSheet, importSheet, type Sheet, type SheetMethods } from "../admin/sheets/sheet";
import type { Calendar } from "../calendar";
import { RefusalError } from "../errors";
import { figuresSchema } from "./schemas";

const SHEET: Sheet<InsurerFigures> = {
  name: "insurers' figures",
  schema: figuresSchema,
  key: ["insurer"],
  maxEntries: INSURERS.length,
  columns: {
    insurer: textCell,
    singleCents: { ...dollarsCell, heading: "single" },
    coupleCents: { ...dollarsCell, heading: "couple" },
    familyCents: { ...dollarsCell, heading: "family" },
    quotedFor: textCell,
    priceSource: textCell,
    quotedOn: dateCell,
    rating: numberCell,
    ratingSource: textCell,
    ratedOn: dateCell,
  },
};

export interface InsurersService extends SheetMethods {
  figures(): Promise<InsurerFigures[]>;
  /** Replaces whatever the insurer had. */
  save(actor: Party, figures: InsurerFigures): Promise<null>;
  delete(actor: Party, insurer: InsurerName): Promise<null>;
}

interface InsurersParts {
  db: Database;
  calendar: Calendar;
  now: () => Date;
}

export function createInsurersService({ db, calendar, now }: InsurersParts): InsurersService {
  const audited = createAudited(db, now);

  function check({ quotedOn, ratedOn }: InsurerFigures): void {
    refuseFutureDay(calendar, "quotedOn", quotedOn);
    refuseFutureDay(calendar, "ratedOn", ratedOn);
  }

  return {
    figures: () => listInsurerFigures(db),
    save: (actor, figures) =>
      audited(actor, async ({ tx, record }) => {
        check(figures);
        await saveInsurerFigures(tx, [figures]);
        await record("insurer.save", { id: null, label: figures.insurer });
        return null;
      }),
    delete: (actor, insurer) =>
      audited(actor, async ({ tx, record }) => {
        if (!(await deleteInsurerFigures(tx, insurer))) {
          throw new RefusalError("NOT_FOUND", `${insurer} has no figures.`);
        }
        await record("insurer.delete", { id: null, label: insurer });
        return null;
      }),
    export: async () => exportSheet(SHEET, await listInsurerFigures(db)),
    import: (actor, file) =>
      audited(actor, async (change) =>
        importSheet(change, SHEET, {
          file,
          stored: await listInsurerFigures(change.tx),
          check,
          save: (entries) => saveInsurerFigures(change.tx, entries),
        }),
      ),
  };
}
