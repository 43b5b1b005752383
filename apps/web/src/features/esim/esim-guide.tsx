import { parseCount } from "@flights/core/format/parse-count";
import { daysAway } from "@flights/core/trip/days-away";
import { MAX_DAYS_AHEAD, MAX_SEATED } from "@flights/core/trip/limits";
import { type ReactNode, useState } from "react";
import { PlaceField } from "../../shared/search/place-field";
import { useCurrentTrip } from "../../shared/trip/use-current-trip";
import { useDestination } from "../../shared/trip/use-destination";
import { TypedField } from "../../ui/typed-field";
import { DataEstimator } from "./data-estimator";
import { PhoneCheck } from "./phone-check";
import { Roaming } from "./roaming";
import { Sellers } from "./sellers";

const USUAL_DAYS = 14;

export function EsimGuide(): ReactNode {
  const trip = useCurrentTrip();
  const { code, place, choose } = useDestination(trip);
  const [typedDays, setDays] = useState<number>();
  const [typedPhones, setPhones] = useState<number>();
  const days = typedDays ?? (trip && daysAway(trip)) ?? USUAL_DAYS;
  const phones = typedPhones ?? trip?.adults ?? 1;
  const isHome = place?.countryCode === "AU";
  const abroad = isHome ? undefined : place;

  return (
    <div className="page-width">
      <Roaming countryCode={abroad?.countryCode} days={days} phones={phones}>
        <div className="col-span-2">
          <PlaceField label="To" code={code} onChange={choose} className="field-box" />
          {isHome && (
            <p className="mt-1 text-detail text-caution">
              An Australian plan does not roam within Australia. These sums are for going overseas.
            </p>
          )}
        </div>
        <TypedField
          label="Days away"
          inputMode="numeric"
          value={`${days}`}
          parse={(text) => parseCount(text, 1, MAX_DAYS_AHEAD)}
          onRead={setDays}
        />
        <TypedField
          label="People with a phone"
          inputMode="numeric"
          value={`${phones}`}
          parse={(text) => parseCount(text, 1, MAX_SEATED)}
          onRead={setPhones}
        />
      </Roaming>
      <DataEstimator days={days} />
      <Sellers place={abroad} />
      <PhoneCheck />
    </div>
  );
}
