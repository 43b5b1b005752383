import {
  HOLIDAY_REGIONS,
  type HolidayCalendar,
  type HolidayRegion,
} from "@flights/core/time/holidays";
import * as z from "zod/mini";
import { trpc } from "../api/trpc";
import { usePlaces } from "../search/use-places";
import { createLocalStore } from "../storage/local-store";
import { useStore } from "../storage/store";

const DEFAULT_REGION = "NSW";
const FRESH_MS = 60 * 60_000;

const chosenRegion = createLocalStore<HolidayRegion | null>({
  name: "holiday-region",
  schema: z.nullable(z.enum(HOLIDAY_REGIONS)),
  initial: null,
});

export interface Holidays {
  region: HolidayRegion;
  setRegion: (region: HolidayRegion) => void;
  /** Undefined while it loads, and if it could not be. */
  calendar: HolidayCalendar | undefined;
  failed: boolean;
  retry: () => void;
}

/** The holidays of the state last chosen on this device, or else of the first of `codes` in one. */
export function useHolidays(codes: string[]): Holidays {
  const { places } = usePlaces(codes);
  const stateOfTrip = codes.map((code) => places[code]?.state).find(Boolean);
  const region = useStore(chosenRegion) ?? stateOfTrip ?? DEFAULT_REGION;
  const query = trpc.dates.holidays.useQuery({ region }, { staleTime: FRESH_MS });
  return {
    region,
    setRegion: chosenRegion.set,
    calendar: query.data,
    failed: query.isError && !query.isFetching,
    retry: () => void query.refetch(),
  };
}
