// The edition with the latest date on or before the booking day applies, whether it was added or
// is built in. On the same date the added one does, which lets an operator correct ours.
import { addDays, earliestFirst, type PlainDate } from "../../time/plain-date";
import { TRANSFER_RULES, type TransferRule } from "../../wallet/transfers";
import { earlierOf, isInForce } from "../engine/period";
import type { ProgrammeRules, RewardTable, TableUse } from "../engine/rules";
import { PROGRAMME_IDS, type ProgrammeId } from "../programmes";
import { PROGRAMME_RULES } from "../tables/programme-rules";
import { toTable, toTransfer } from "./convert";
import { idOf } from "./editions";
import type { Edition, Editions, TableEdition } from "./file-format";

type AllRules = Record<ProgrammeId, ProgrammeRules>;

/** The engine indexes rules on first use, so the same editions must give the very same rules. */
const knownRules = new WeakMap<Editions, AllRules>();

export function rulesWith(editions: Editions): AllRules {
  let all = knownRules.get(editions);
  if (!all) {
    all = { ...PROGRAMME_RULES };
    const tables = oldestFirst(editions.tables);
    for (const id of PROGRAMME_IDS) all[id] = tables.reduce(withEdition, all[id]);
    knownRules.set(editions, all);
  }
  return all;
}

export function transfersOn(day: PlainDate, { transfers }: Editions): TransferRule[] {
  const byId = new Map<string, TransferRule | undefined>(
    TRANSFER_RULES.map((rule) => [idOf(rule), rule]),
  );
  for (const edition of oldestFirst(transfers)) {
    const { effectiveFrom } = edition;
    const isOvertaken = (byId.get(idOf(edition))?.asOf ?? "") > effectiveFrom;
    if (effectiveFrom <= day && !isOvertaken) byId.set(idOf(edition), toTransfer(edition));
  }
  return [...byId.values()].filter((rule) => rule !== undefined);
}

/** Every edition of every table in a programme, once each. */
export function tablesOf({ uses, neverQuoted = [] }: ProgrammeRules): RewardTable[] {
  return [...new Set([...uses, ...neverQuoted].map((use) => use.table))];
}

function oldestFirst<Dated extends Edition>(editions: Dated[]): Dated[] {
  return editions.toSorted((a, b) => earliestFirst(a.effectiveFrom, b.effectiveFrom));
}

function withEdition(rules: ProgrammeRules, edition: TableEdition): ProgrammeRules {
  const { table: id, effectiveFrom: from } = edition;
  const old = tablesOf(rules).find((table) => table.id === id && isInForce(table, from));
  if (!old || (old.seenOn ?? old.from) > from) return rules;

  const until = addDays(from, -1);
  const ended = { ...old, until };
  const added = toTable(edition, old);
  const tables = old.from < from ? [ended, added] : [added];

  function split(use: TableUse): TableUse[] {
    if (use.table === old) return tables.map((table) => ({ ...use, table }));
    if (use.sharedTable !== old) return [use];
    // A shared table's own dates are not consulted, so the use must carry them.
    return [
      { ...use, sharedTable: ended, until: earlierOf(use.until ?? until, until) },
      { ...use, sharedTable: added, from: use.from && use.from > from ? use.from : from },
    ];
  }
  return {
    ...rules,
    uses: rules.uses.flatMap(split),
    neverQuoted: rules.neverQuoted?.flatMap(split),
  };
}
