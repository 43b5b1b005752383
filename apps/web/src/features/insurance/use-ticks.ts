import * as z from "zod/mini";
import { createLocalStore } from "../../shared/storage/local-store";
import { useStore } from "../../shared/storage/store";

const TRIPS_KEPT = 10;

const store = createLocalStore({
  name: "insurance-checks",
  schema: z.array(z.object({ trip: z.string(), ticks: z.array(z.string()) })),
  initial: [],
});

/** The checks ticked for one trip, kept on this device. Another trip starts with none. */
export function useTicks(trip: string): [string[], (ticks: string[]) => void] {
  const saved = useStore(store);
  const others = saved.filter((entry) => entry.trip !== trip);
  return [
    saved.find((entry) => entry.trip === trip)?.ticks ?? [],
    (ticks) => store.set([{ trip, ticks }, ...others].slice(0, TRIPS_KEPT)),
  ];
}
