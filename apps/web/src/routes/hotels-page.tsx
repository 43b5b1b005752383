import type { Money } from "@flights/core/money/money";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { type ReactNode, useState } from "react";
import art from "../content/art/pages/hotels.svg";
import { BeforeYouBook } from "../features/hotels/before-you-book";
import { LiveRates } from "../features/hotels/live-rates";
import { POINTS_CHECK_ID, PointsCheck } from "../features/hotels/points-check";
import { SellerLinks } from "../features/hotels/seller-links";
import { StayForm } from "../features/hotels/stay-form";
import { StayStarter } from "../features/hotels/stay-starter";
import {
  STAY_RESULTS_ID,
  type StaySearch,
  useStaySearch,
} from "../features/hotels/use-stay-search";
import { WalletDialogHost } from "../features/wallet/wallet-dialog-host";
import { trpc } from "../shared/api/trpc";
import { PageHeader } from "../shared/page/page-header";
import { reveal } from "../shared/page/reveal";
import { usePageDetails } from "../shared/page/use-page-details";
import { DateField } from "../shared/search/date-field";
import { useToday } from "../shared/time/today";
import { chooseTrip } from "../shared/trip/current-trip";
import type { PageRequest } from "./page-route";

const TITLE = "Hotels & Accommodation";
const LEAD = "Find somewhere to stay, then check whether to pay with cash or points.";

export function prefetchHotels({ api, query, today }: PageRequest): Promise<unknown> {
  const to = chooseTrip(query, "", today)?.to;
  return Promise.all([
    api.hotels.source.prefetch(),
    to && api.search.places.prefetch({ codes: [to] }),
  ]);
}

export function HotelsPage(): ReactNode {
  usePageDetails({ title: `${TITLE} · Flights`, description: LEAD });
  const search = useStaySearch();
  const hasNoRates = trpc.hotels.source.useQuery().data?.name === null;
  const [cashPrice, setCashPrice] = useState<Money>();

  function checkPoints(price: Money): void {
    setCashPrice(price);
    reveal(POINTS_CHECK_ID);
  }

  return (
    <>
      <PageHeader title={TITLE} lead={LEAD} art={art} isBehindCard />
      <div className="page-width grid grid-cols-1 gap-4">
        <StayForm search={search}>
          <StayDates search={search} />
        </StayForm>
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_25rem]">
          <div
            id={STAY_RESULTS_ID}
            tabIndex={-1}
            className="grid scroll-mt-20 grid-cols-1 gap-4 outline-none"
          >
            {search.asked && !hasNoRates && (
              <LiveRates
                key={search.asked.press}
                asked={search.asked}
                onCheckPoints={checkPoints}
              />
            )}
            {search.stay ? <SellerLinks stay={search.stay} /> : <StayStarter search={search} />}
          </div>
          <PointsCheck cashPrice={cashPrice} onCashPrice={setCashPrice} />
        </div>
        <BeforeYouBook />
      </div>
      <WalletDialogHost />
    </>
  );
}

function StayDates({ search: { draft, edit } }: { search: StaySearch }): ReactNode {
  const { checkIn, checkOut } = draft;
  const today = useToday();
  const calendar = { trip: { first: checkIn, last: checkOut || undefined }, places: [] };
  const arrive = (date: PlainDate): void =>
    edit({ checkIn: date, checkOut: checkOut > date ? checkOut : "" });
  return (
    <div className="field-box grid grid-cols-2">
      <DateField
        {...calendar}
        label="Check in"
        title="Check-in date"
        date={checkIn}
        earliest={today}
        onChoose={arrive}
        onChooseHoliday={({ first, last }) => edit({ checkIn: first, checkOut: last })}
        className="[--end:4px]"
      />
      <DateField
        {...calendar}
        label="Check out"
        title="Check-out date"
        date={checkOut}
        earliest={addDays(checkIn || today, 1)}
        onChoose={(date) => edit({ checkOut: date })}
        onChooseHoliday={({ last }) => edit({ checkOut: last })}
        className="border-l [--end:4px]"
      />
    </div>
  );
}
