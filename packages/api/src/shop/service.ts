import type { Database } from "@flights/db/database";
import { deleteShopItem, listShopItems, saveShopItem } from "@flights/db/queries/shop-items";
import { createAudited, type Party } from "../admin/audit";
import { refuseFutureDay } from "../admin/refuse-future-day";
import { exportSheet, importSheet, refuseIfFull, type SheetMethods } from "../admin/sheets/sheet";
import type { Calendar } from "../calendar";
import { InputError, RefusalError } from "../errors";
import { ITEM_SHEET, type ItemChange, type ShopItem } from "./schemas";

export interface ShopService extends SheetMethods {
  /** What visitors see. */
  catalogue(): Promise<ShopItem[]>;
  list(): Promise<ShopItem[]>;
  save(actor: Party, change: ItemChange): Promise<null>;
  delete(actor: Party, name: string): Promise<null>;
}

const gone = (): Error => new RefusalError("NOT_FOUND", "That item no longer exists.");

function namesake(stored: ShopItem[], { name }: ShopItem): string | undefined {
  return stored.find((other) => other.name.toLowerCase() === name.toLowerCase())?.name;
}

interface ShopParts {
  db: Database;
  calendar: Calendar;
  now: () => Date;
}

export function createShopService({ db, calendar, now }: ShopParts): ShopService {
  const audited = createAudited(db, now);

  const check = ({ priceSeenOn }: ShopItem): void =>
    refuseFutureDay(calendar, "priceSeenOn", priceSeenOn);

  return {
    catalogue: async () => (await listShopItems(db)).filter(({ isShown }) => isShown),
    list: () => listShopItems(db),

    save: (actor, { replacing, ...item }) =>
      audited(actor, async ({ tx, record }) => {
        check(item);
        const stored = await listShopItems(tx);
        const others = stored.filter(({ name }) => name !== replacing);
        if (replacing && others.length === stored.length) throw gone();
        if (namesake(others, item)) throw new InputError("name", "Another item has that name");
        refuseIfFull(ITEM_SHEET, others);
        await saveShopItem(tx, item, replacing);
        await record("shop-item.save", { id: null, label: item.name });
        return null;
      }),

    delete: (actor, name) =>
      audited(actor, async ({ tx, record }) => {
        if (!(await deleteShopItem(tx, name))) throw gone();
        await record("shop-item.delete", { id: null, label: name });
        return null;
      }),

    export: async () => exportSheet(ITEM_SHEET, await listShopItems(db)),
    import: (actor, file) =>
      audited(actor, async (change) => {
        const stored = await listShopItems(change.tx);
        async function save(items: ShopItem[]): Promise<void> {
          for (const item of items) await saveShopItem(change.tx, item, namesake(stored, item));
        }
        return importSheet(change, ITEM_SHEET, { file, stored, check, save });
      }),
  };
}
