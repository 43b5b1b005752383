import type { PlainDate } from "../../time/plain-date";
import { ACCOUNTS, type AccountId } from "../../wallet/accounts";
import { findTransfer } from "../../wallet/transfers";
import { isInForce } from "../engine/period";
import type { RewardTable } from "../engine/rules";
import { PROGRAMME_IDS, PROGRAMMES, type ProgrammeId } from "../programmes";
import type { Tariff } from "../tariff";
import { tablesOf } from "./apply-editions";
import { draftTable, draftTransfer } from "./convert";
import { editionsOf, idOf, type STANDINGS } from "./editions";
import type { Edition, Editions } from "./file-format";

/** A table or a transfer ratio that a file can renew, as it stands on some day. */
export interface Renewable {
  id: string;
  /** A programme's code in lower case, or "transfers". */
  group: string;
  name: string;
  asOf: PlainDate;
  /** Its figures, with the date and source left blank. */
  draft: Edition;
}

export function findTable(id: string, { rules, day }: Tariff): RewardTable | undefined {
  return Object.values(rules)
    .flatMap(tablesOf)
    .find((table) => table.id === id && isInForce(table, day));
}

function nameTransfer({ from, to }: { from: AccountId; to: ProgrammeId }): string {
  return `${ACCOUNTS[from].shortName} to ${ACCOUNTS[to].shortName}`;
}

export function listRenewables({ rules, transfers, day }: Tariff): Renewable[] {
  const tables = PROGRAMME_IDS.flatMap((programme) =>
    tablesOf(rules[programme])
      .filter((table) => isInForce(table, day))
      .map((table) => ({
        id: table.id,
        group: programme.toLowerCase(),
        name: `${PROGRAMMES[programme].name}: ${table.name}`,
        asOf: table.seenOn ?? table.from,
        draft: draftTable(table),
      })),
  );
  const ratios = transfers.map((rule) => ({
    id: idOf(rule),
    group: "transfers",
    name: nameTransfer(rule),
    asOf: rule.asOf,
    draft: draftTransfer(rule),
  }));
  return [...tables, ...ratios];
}

/** A file to start from, for one id or a whole group. Undefined if there is none of that name. */
export function draftFile(name: string, tariff: Tariff): Editions | undefined {
  const wanted = name.trim().toLowerCase();
  const found = listRenewables(tariff).filter(({ id, group }) => [id, group].includes(wanted));
  return found.length > 0 ? editionsOf(found.map(({ draft }) => draft)) : undefined;
}

/** A table that a later release has retired is known only by its id. */
export function nameOf(edition: Edition, tariff: Tariff): string {
  if (!("table" in edition)) return nameTransfer(edition);
  return listRenewables(tariff).find(({ id }) => id === edition.table)?.name ?? edition.table;
}

/** `tariff` must be one that has the edition. */
export function standingOf(edition: Edition, tariff: Tariff): keyof typeof STANDINGS {
  if (edition.effectiveFrom > tariff.day) return "upcoming";
  return applies(edition, tariff) ? "in_force" : "superseded";
}

function applies(edition: Edition, tariff: Tariff): boolean {
  if ("table" in edition) {
    const table = findTable(edition.table, tariff);
    return table?.added === true && table.from === edition.effectiveFrom;
  }
  const rule = findTransfer(edition.from, edition.to, tariff);
  return edition.ratio === null ? !rule : rule?.asOf === edition.effectiveFrom;
}
