import { LEVEL_NAMES } from "@flights/core/advisories/advisory";
import { HOME_COUNTRIES } from "@flights/core/places/home-countries";
import { nameCountry } from "@flights/core/places/name-country";
import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { adviceHref, describeOldCopy, INSURANCE_NOTE } from "../../../shared/advisories/wording";
import { trpc } from "../../../shared/api/trpc";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { OutboundLink } from "../../../shared/links/outbound-link";
import type { ComparedTrip } from "../compare-trip";
import { placesOf } from "../use-trip-results";

/** Above the verdict, since it matters more than how to pay. Leaving such a place needs no warning. */
export function DestinationWarnings({ trips }: { trips: ComparedTrip[] }): ReactNode {
  const { copy, countries = [] } = trpc.advisories.warnings.useQuery().data ?? {};
  const visited = trips.map((each) => placesOf(each)[each.trip.to]?.countryCode);
  const warnings = countries.filter(({ code }) => visited.includes(code));
  if (!copy || warnings.length === 0) return null;
  return (
    <section
      aria-label="Travel warning"
      className="flex gap-3 rounded-card border border-poor/50 bg-card p-4 md:px-5"
    >
      <ShieldAlert size={22} className="shrink-0 text-poor" />
      <div className="grid flex-1 gap-1">
        {warnings.map(({ code, name, level, url }) => (
          <div key={code} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
            <h2 className="font-semibold text-base text-poor">
              {name}: {LEVEL_NAMES[level]} (level {level} of 4)
            </h2>
            <OutboundLink href={url} hasArrow>
              Read Smartraveller's advice <span className="sr-only">on {name}</span>
            </OutboundLink>
          </div>
        ))}
        <p>
          {INSURANCE_NOTE} {copy.isOld && describeOldCopy(copy)}
        </p>
        <BasisLabel evidence={copy} className="justify-self-start" />
      </div>
    </section>
  );
}

/** No warning is not an all-clear, so an overseas trip always points to the advice itself. */
export function AdviceLink({ compared }: { compared: ComparedTrip }): ReactNode {
  const { data, isError } = trpc.advisories.warnings.useQuery();
  const copy = data?.copy;
  const place = placesOf(compared)[compared.trip.to];
  if (!place || HOME_COUNTRIES.includes(place.countryCode)) return null;
  return (
    <p className="text-muted">
      <Link href={adviceHref(place.country)} className="text-primary underline underline-offset-4">
        Travel advice and entry rules for {nameCountry(place)}
      </Link>
      {isError && !data && ". We couldn't check safety levels just now."}
      {copy === null && ". Safety levels are not checked on this site."}
      {copy?.isOld && `. ${describeOldCopy(copy)}`}
    </p>
  );
}
