// Mistakes that a file of the right shape can still hold.
import { addDays, type PlainDate } from "../../time/plain-date";
import { CARD } from "../../wallet/shares";
import { findTransfer } from "../../wallet/transfers";
import { type Tariff, tariffOn } from "../tariff";
import { findTable, listRenewables } from "./catalogue";
import { checkRows, type Fault } from "./check-rows";
import { allOf, idOf, isSameEdition } from "./editions";
import type { Edition, Editions, TableEdition, TransferEdition } from "./file-format";
import { describePrice, factorOf, pairPrices } from "./pair-prices";

/** A start further off than this is a mistyped year. */
const MOST_DAYS_AWAY = 730;
/** A price that moves this many times over has gained or lost a digit. */
const ABSURD_FACTOR = 5;

/** Judged against the built-in tables alone, so that one bad edition cannot excuse or bar another. */
export function checkEditions(file: Editions, today: PlainDate): Fault[] {
  if (allOf(file).length === 0) {
    return [{ path: [], problem: 'has nothing to add. It needs "tables" or "transfers"' }];
  }
  const builtIn = tariffOn(today);
  function checkEach<Kind extends Edition>(
    key: keyof Editions,
    editions: Kind[],
    check: (edition: Kind, builtIn: Tariff) => Iterable<Fault>,
  ): Fault[] {
    return editions.flatMap((edition, index) =>
      [...checkRepeat(edition, editions.slice(0, index)), ...check(edition, builtIn)].map(
        ({ path, problem }) => ({ path: [key, index, ...path], problem }),
      ),
    );
  }
  return [
    ...checkEach("tables", file.tables, checkTable),
    ...checkEach("transfers", file.transfers, checkTransfer),
  ];
}

function* checkRepeat(edition: Edition, earlier: Edition[]): Generator<Fault> {
  if (!earlier.some((other) => isSameEdition(other, edition))) return;
  const problem = `repeats ${idOf(edition)} from ${edition.effectiveFrom}. Remove one of the two`;
  yield { path: [], problem };
}

function* checkDate(
  { effectiveFrom }: Edition,
  builtInFrom: PlainDate | undefined,
  today: PlainDate,
): Generator<Fault> {
  const path = ["effectiveFrom"];
  if (builtInFrom && effectiveFrom < builtInFrom) {
    const problem = `is before the built-in edition of ${builtInFrom}, so it would not be used. Check the year`;
    yield { path, problem };
  } else if (effectiveFrom > addDays(today, MOST_DAYS_AWAY)) {
    yield { path, problem: "is more than two years away. Check the year" };
  } else if (!builtInFrom && effectiveFrom < addDays(today, -MOST_DAYS_AWAY)) {
    yield { path, problem: "is more than two years ago. Give the day that you read the ratio" };
  }
}

function suggestTables(id: string, builtIn: Tariff): string {
  const tables = listRenewables(builtIn).filter(({ draft }) => "table" in draft);
  const near = tables.filter(({ group }) => id.startsWith(group));
  if (near.length > 0) return `That programme's are ${near.map((table) => table.id).join(", ")}`;
  const groups = new Set(tables.map(({ group }) => group));
  return `An id starts with its programme: ${[...groups].join(", ")}`;
}

function* checkTable(edition: TableEdition, builtIn: Tariff): Generator<Fault> {
  const { table: id } = edition;
  const current = findTable(id, builtIn);
  if (!current) {
    yield { path: ["table"], problem: `"${id}" is not a table. ${suggestTables(id, builtIn)}` };
    return;
  }
  yield* checkDate(edition, current.seenOn ?? current.from, builtIn.day);
  const faults = [...checkRows(edition, current.cabins)];
  yield* faults;
  if (faults.length > 0) return;

  const absurd = pairPrices(current, edition).filter((pair) => factorOf(pair) >= ABSURD_FACTOR);
  // A band that spans several old ones is still one mistake.
  for (const [pair] of Map.groupBy(absurd, ({ path }) => path.join()).values()) {
    if (!pair) continue;
    const problem = `is ${describePrice(pair.after)} where the built-in price is ${describePrice(pair.before)}. Check its digits`;
    yield { path: pair.path, problem };
  }
}

function* checkTransfer(edition: TransferEdition, builtIn: Tariff): Generator<Fault> {
  const { from, to, platinumChargeOnly } = edition;
  const current = findTransfer(from, to, builtIn);
  // The planner shares out points on the footing that airline programmes are linked only in pairs.
  if (!current && from !== CARD) {
    const problem = `is a new transfer, and one can be added only from ${CARD}. Check "from" and "to"`;
    yield { path: [], problem };
  }
  if (platinumChargeOnly && from !== CARD) {
    yield { path: ["platinumChargeOnly"], problem: `is only for transfers from ${CARD}` };
  }
  yield* checkDate(edition, current?.asOf, builtIn.day);
}
