import type { Random } from "@flights/testkit/seeded-random";
import { type Action, StatusError } from "./actions";
import type { Site } from "./site";

const ACTIONS_A_SECOND = 20;
const BURST = { actions: 1500, waves: 3 };

/** How the actions of one stretch ended. */
export interface Outcomes {
  answered: number;
  /** How long each 429 or 503 took. */
  refusalsMs: number[];
  /** In flight at a kill. */
  cutOff: number;
  hung: number;
  faults: string[];
}

export interface Traffic {
  /** Arrives at a fixed rate whether or not the server keeps up, until `work` ends. */
  during(work: () => Promise<void>): Promise<Outcomes>;
  /** Far more at once than the server can take. */
  burst(): Promise<Outcomes>;
}

function noOutcomes(): Outcomes {
  return { answered: 0, refusalsMs: [], cutOff: 0, hung: 0, faults: [] };
}

function isRefusal(error: unknown): boolean {
  if (!(error instanceof StatusError)) return false;
  return [429, 503].includes(error.response.status) && error.response.headers.has("retry-after");
}

export function createTraffic(site: Site, actions: Action[], random: Random): Traffic {
  async function act(outcomes: Outcomes): Promise<void> {
    const life = site.life();
    if (life.wasKilled) return;
    const began = performance.now();
    try {
      await actions[random.whole(0, actions.length - 1)]?.();
      outcomes.answered++;
    } catch (error) {
      if (isRefusal(error)) outcomes.refusalsMs.push(performance.now() - began);
      else if (error instanceof Error && error.name === "TimeoutError") outcomes.hung++;
      else if (life.wasKilled && !(error instanceof StatusError)) outcomes.cutOff++;
      else outcomes.faults.push(String(error));
    }
  }

  return {
    async during(work): Promise<Outcomes> {
      const outcomes = noOutcomes();
      const started: Promise<void>[] = [];
      const timer = setInterval(() => started.push(act(outcomes)), 1000 / ACTIONS_A_SECOND);
      await work().finally(() => clearInterval(timer));
      await Promise.all(started);
      return outcomes;
    },

    async burst(): Promise<Outcomes> {
      const outcomes = noOutcomes();
      for (let wave = 0; wave < BURST.waves; wave++) {
        await Promise.all(Array.from({ length: BURST.actions }, () => act(outcomes)));
      }
      return outcomes;
    },
  };
}
