import { formatMoney } from "../format/money";
import { aud } from "../money/money";
import type { BookingTip } from "./answers";
import type { Market } from "./market";
import { isDomestic } from "./season";

const NO_CHEAP_DAY: BookingTip = {
  text: "Don't hold out for a Tuesday. Google found no truth in it being the cheap day to book.",
  source: "Google Flights, US fares, 2022",
  url: "https://www.usatoday.com/story/travel/airline-news/2022/08/31/find-cheap-flights-book-google-flights/7935263001/",
};

const DOMESTIC_SEASONS: BookingTip = {
  text: "The cheapest domestic returns run about 22% above the year's usual fare in Christmas week, and 8% below it in late May.",
  source: "BITRE domestic air fares, 2010 to 2019",
  url: "https://www.bitre.gov.au/statistics/aviation/air_fares",
};

const FLY_EARLY_IN_THE_WEEK: BookingTip = {
  text: "Try other days. Flying early in the week, not on Friday, saved 13% from Sydney to Tokyo and 14% from Melbourne to Bali, though other studies favour other days.",
  source: "Skyscanner Australia",
  url: "https://www.traveller.com.au/the-best-day-of-the-week-to-book-cheap-flights-according-to-skyscanner-h1k5ps",
};

function bookingWindow(flights: string, dollars: number): BookingTip {
  const amount = aud(dollars);
  return {
    text: `Expedia's ${flights} fares were ${formatMoney(amount)} lower four to six weeks out than six months out. That is an average, and says nothing of one flight.`,
    amount,
    source: "Expedia Australia, February 2026",
    url: "https://www.expedia.com.au/newsroom/expedia-au-2026-air-hacks",
  };
}

export function tipsFor(market: Market): BookingTip[] {
  return isDomestic(market)
    ? [NO_CHEAP_DAY, DOMESTIC_SEASONS, bookingWindow("domestic", 40)]
    : [NO_CHEAP_DAY, FLY_EARLY_IN_THE_WEEK, bookingWindow("international", 140)];
}
