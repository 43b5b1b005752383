import { FARE_SURVEY } from "../prices/domestic-fares";
import { isInForce } from "../rewards/engine/period";
import { PROGRAMME_IDS, PROGRAMMES } from "../rewards/programmes";
import type { Tariff } from "../rewards/tariff";
import { TAX_EVIDENCE } from "../rewards/taxes/tax-evidence";
import type { PlainDate } from "../time/plain-date";
import { ENTRY_REQUIREMENTS_AS_OF } from "../visas/entry-requirements";
import { RULES_COMPILED_ON } from "../visas/transit-rules";

export interface DatedTable {
  name: string;
  /** Null when nothing is held. */
  asOf: PlainDate | null;
  oldAfterDays: number;
}

const YEAR = 365;

/** Dated by the oldest, so that renewing one table does not vouch for the rest. */
function oldestOf(name: string, dates: PlainDate[]): DatedTable {
  const asOf = dates.toSorted()[0] ?? null;
  return { name, asOf, oldAfterDays: 2 * YEAR };
}

/** The tables that an operator can renew from a file, each dated by when it was last known to hold. */
export function tariffTables({ day, rules, transfers }: Tariff): DatedTable[] {
  const rewards = PROGRAMME_IDS.map((id) => {
    const dates = rules[id].uses
      .filter(({ table }) => isInForce(table, day))
      .map(({ table }) => table.confirmedOn ?? table.seenOn ?? table.from);
    return oldestOf(`${PROGRAMMES[id].shortName} rewards`, dates);
  });
  const ratioDates = transfers.map(({ asOf }) => asOf);
  return [...rewards, oldestOf("Transfer ratios", ratioDates)];
}

/** Those that only a release renews. */
export function builtInTables(): DatedTable[] {
  return [
    { name: "Reward taxes", asOf: TAX_EVIDENCE.asOf, oldAfterDays: YEAR },
    { name: "Domestic fare estimates", asOf: FARE_SURVEY.asOf, oldAfterDays: 2 * YEAR },
    { name: "Entry requirements", asOf: ENTRY_REQUIREMENTS_AS_OF, oldAfterDays: YEAR },
    { name: "Transit rules", asOf: RULES_COMPILED_ON, oldAfterDays: YEAR },
  ];
}
