import type { FlightResults } from "@flights/core/search/flight";
import type { Trip } from "@flights/core/trip/trip";
import { cheapestRealFlight } from "@flights/core/verdict/compared-fare";
import { useState } from "react";
import { trpc } from "../../../shared/api/trpc";
import { directionsOf, isReturn } from "../../../shared/plans/booking-trip";
import type { OneWay } from "./cash-fares";

export interface OneWayFares {
  /** By direction; undefined until asked for, and where none was found. */
  found: (OneWay | undefined)[];
  status: "not_asked" | "searching" | "failed" | "done";
  search: () => void;
}

function statusOf(queries: { data?: FlightResults; isFetching: boolean }[]): OneWayFares["status"] {
  if (queries.length === 0) return "not_asked";
  if (queries.some((query) => query.isFetching)) return "searching";
  return queries.some(({ data }) => !data || data.status === "unavailable") ? "failed" : "done";
}

/** Real one-way fares for a return trip. They cost two more provider calls, so they wait to be asked. */
export function useOneWayFares(trips: Trip[]): OneWayFares {
  const [asked, setAsked] = useState(false);
  const directions = asked && isReturn(trips) ? directionsOf(trips) : [];
  const queries = trpc.useQueries((api) => directions.map((trip) => api.search.flights(trip)));
  return {
    found: queries.map(({ data }) => {
      const flight = data && cheapestRealFlight(data.flights, []);
      return flight && { flight, places: data.places };
    }),
    status: statusOf(queries),
    search: () => {
      setAsked(true);
      for (const query of queries) void query.refetch();
    },
  };
}
