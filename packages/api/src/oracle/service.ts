import { ONE_ADULT } from "@flights/core/oracle/adult-fare";
import type { BookingAdvice, OracleEstimate, PriceHistory } from "@flights/core/oracle/answers";
import { bookingAdvice } from "@flights/core/oracle/booking-advice";
import type { FareQuestion, MarketEvidence } from "@flights/core/oracle/market";
import { oracleEstimate } from "@flights/core/oracle/oracle-estimate";
import { priceHistory } from "@flights/core/oracle/price-history";
import type { Database } from "@flights/db/database";
import type { Calendar } from "../calendar";
import type { Logger } from "../logger";
import type { FareRecorder } from "../records/recorder";
import { resolveTrip } from "../search/resolve-trip";
import { createKnownFares, type KnownFares } from "./known-fares";
import { loadEvidence } from "./load-evidence";
import type { OracleInput } from "./schemas";

const INPUT_FIELDS = { from: "origin", to: "destination", departDate: "departureDate" };

/** Answers from what is already known: it never calls a provider. */
export interface OracleService {
  estimate(input: OracleInput): Promise<OracleEstimate>;
  history(input: OracleInput): Promise<PriceHistory>;
  advice(input: OracleInput): Promise<BookingAdvice>;
  /** What `estimate` says, for route options to start from. */
  knownFare: KnownFares["find"];
}

interface OracleDependencies {
  db: Database;
  calendar: Calendar;
  records: FareRecorder;
  logger: Logger;
}

export function createOracleService(dependencies: OracleDependencies): OracleService {
  const { db, calendar, records, logger } = dependencies;
  const known = createKnownFares(db, logger);

  async function ask<Answer>(
    answer: (evidence: MarketEvidence, question: FareQuestion) => Answer,
    input: OracleInput,
  ): Promise<Answer> {
    const { origin, destination, cabin, returnDate, flexibleDays } = input;
    const departDate = input.departureDate;
    const trip = { ...ONE_ADULT, from: origin, to: destination, departDate, returnDate, cabin };
    const { today } = resolveTrip(trip, calendar, INPUT_FIELDS);
    const market = { origin, destination, cabin, isReturn: returnDate !== undefined };
    const question = { departDate, returnDate, flexibleDays, today };

    // The search that the traveller has just made belongs in the answer.
    await records.flush();
    const evidence = await loadEvidence(db, market, question);
    known.supersede(evidence, question);
    return answer(evidence, question);
  }

  return {
    estimate: (input) => ask(oracleEstimate, input),
    history: (input) => ask(priceHistory, input),
    advice: (input) => ask(bookingAdvice, input),
    knownFare: known.find,
  };
}
