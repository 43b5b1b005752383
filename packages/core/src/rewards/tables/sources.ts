// The airlines' own pages were not read: these projects say that they transcribed them.
export const FLIGHT_REWARDS = {
  source: "github.com/stavreskimario/stavreskimario.github.io, September 2026",
  confirmedOn: "2026-09-28",
};
export const MILESVAULT = "github.com/ameyakarve/milesvault, July 2026";

/** For a table whose start is not published. */
export const SEEN_IN_2026 = { source: MILESVAULT, from: "2026-01-01", seenOn: "2026-07-02" };
