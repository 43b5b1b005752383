import { findPlace } from "../places/find-place";
import { bookingWindows, departuresOf, opensOn } from "../reminders/booking-windows";
import type { ProgrammeId } from "../rewards/programmes";
import { earliestFirst } from "../time/plain-date";
import type { Trip } from "../trip/trip";
import type { Opening } from "./finding";

interface Membership {
  programmes: ProgrammeId[];
  /** Null means the lowest. */
  qantasTier: string | null;
}

/** The known days on which these programmes start to book each direction, earliest first. */
export function openingsOf(trip: Trip, { programmes, qantasTier }: Membership): Opening[] {
  const windows = bookingWindows({
    programmes,
    wallet: { accounts: { QFF: { tier: qantasTier ?? undefined } } },
    cabin: trip.cabin,
    countryCodes: [trip.from, trip.to].flatMap((code) => findPlace(code)?.countryCode ?? []),
  });
  return departuresOf([trip])
    .flatMap((departure) =>
      windows.flatMap((window) => {
        const { programme, scope } = window;
        const day = opensOn(window, departure);
        return day ? { programme, scope, ...departure, opensOn: day } : [];
      }),
    )
    .sort((a, b) => earliestFirst(a.opensOn, b.opensOn));
}
