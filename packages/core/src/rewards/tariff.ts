import type { PlainDate } from "../time/plain-date";
import type { TransferRule } from "../wallet/transfers";
import { rulesWith, transfersOn } from "./editions/apply-editions";
import { NO_EDITIONS } from "./editions/editions";
import type { Editions } from "./editions/file-format";
import type { ProgrammeRules } from "./engine/rules";
import type { ProgrammeId } from "./programmes";

/** What points buy on one booking day: the built-in tables, with any editions that were added. */
export interface Tariff {
  day: PlainDate;
  /** With every table, past and future. The day chooses among them. */
  rules: Record<ProgrammeId, ProgrammeRules>;
  /** Those in force on the day. */
  transfers: readonly TransferRule[];
}

export function tariffOn(day: PlainDate, editions: Editions = NO_EDITIONS): Tariff {
  return { day, rules: rulesWith(editions), transfers: transfersOn(day, editions) };
}
