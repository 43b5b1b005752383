import type { BitreDataset } from "@flights/core/bitre/figures";
import {
  builtInTables,
  type DatedTable,
  tariffTables,
} from "@flights/core/monitoring/built-in-tables";
import { nextMonth } from "@flights/core/time/month";
import { addDays, daysBetween } from "@flights/core/time/plain-date";
import type { Database } from "@flights/db/database";
import { listBitreHoldings } from "@flights/db/queries/bitre";
import { type AdvisoriesService, OLD_AFTER_DAYS } from "../advisories/service";
import type { RatesService } from "../rates/service";
import type { Tariffs } from "../tables/tariffs";
import type { ReferenceTable } from "./schemas";

export interface TableParts {
  db: Database;
  tariffs: Tariffs;
  rates: RatesService;
  advisories: AdvisoriesService;
}

/** None are published at weekends or over Easter. */
const RATES_OLD_AFTER_DAYS = 7;
const BITRE_OLD_AFTER_DAYS = 120;

async function fetchedTables({ db, rates, advisories }: TableParts): Promise<DatedTable[]> {
  const holdings = await listBitreHoldings(db);
  const bitre = (name: string, dataset: BitreDataset): DatedTable => {
    const month = holdings.find((held) => held.dataset === dataset)?.lastMonth;
    const asOf = month ? addDays(`${nextMonth(month)}-01`, -1) : null;
    return { name, asOf, oldAfterDays: BITRE_OLD_AFTER_DAYS };
  };
  const { asOf: ratesAsOf } = await rates.latest();
  const { copy: advice } = await advisories.warnings();
  return [
    { name: "Exchange rates", asOf: ratesAsOf.slice(0, 10), oldAfterDays: RATES_OLD_AFTER_DAYS },
    { name: "Travel advice", asOf: advice?.asOf ?? null, oldAfterDays: OLD_AFTER_DAYS },
    bitre("BITRE fares", "fares"),
    bitre("BITRE on-time figures", "on-time"),
  ];
}

export async function readReferenceTables(parts: TableParts): Promise<ReferenceTable[]> {
  const tariff = parts.tariffs.today();
  const aged = (table: DatedTable, renewedBy: ReferenceTable["renewedBy"]): ReferenceTable => {
    const ageDays = table.asOf === null ? null : Math.max(0, daysBetween(table.asOf, tariff.day));
    return {
      ...table,
      renewedBy,
      ageDays,
      isOld: ageDays !== null && ageDays > table.oldAfterDays,
    };
  };
  return [
    ...(await fetchedTables(parts)).map((table) => aged(table, "download")),
    ...tariffTables(tariff).map((table) => aged(table, "file")),
    ...builtInTables().map((table) => aged(table, "release")),
  ];
}
