import { type AdviceLevel, MAX_COUNTRY_QUERY } from "@flights/core/advisories/advisory";
import { countOf } from "@flights/core/format/words";
import { type ReactNode, useState } from "react";
import { type ApiOutputs, trpc } from "../../shared/api/trpc";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/text-field";
import { chooseCountries } from "./choose-countries";
import { CopyStatus } from "./copy-status";
import { CountryItem } from "./country-item";
import { LevelFilter } from "./level-filter";
import { useSettled } from "./use-settled";

/** Shown before any search: holiday favourites, and the hubs on the way to Europe. */
const COMMON = "AE CN FJ GB ID IN IT JP NZ QA SG TH US VN".split(" ");

type CountryFinderProps = ApiOutputs["advisories"]["list"] & { initialQuery: string };

export function CountryFinder({ copy, countries, initialQuery }: CountryFinderProps): ReactNode {
  const [typed, setTyped] = useState(initialQuery);
  const [level, setLevel] = useState<AdviceLevel | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const query = typed.trim();
  const asked = useSettled(query);
  const found = trpc.advisories.find.useQuery({ query: asked }, { enabled: asked !== "" });
  const matches = asked === query ? found.data : undefined;
  const isLooking = query !== "" && !matches && !found.isError;

  const isShortList = !query && !level && !showsAll;
  const rows = isShortList
    ? countries.filter(({ code }) => COMMON.includes(code))
    : chooseCountries(countries, { query, matches, level });

  function showAll(): void {
    setTyped("");
    setLevel(null);
    setShowsAll(true);
  }

  return (
    <section aria-label="Destinations" className="overflow-hidden rounded-card border bg-card">
      <div className="grid gap-4 p-4 md:p-5">
        <TextField
          type="search"
          label="Country or city"
          placeholder="Japan, Bali or DOH"
          maxLength={MAX_COUNTRY_QUERY}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {copy && (
          // On a phone the filter would push a search's answer off the screen.
          <div className={query && !level ? "max-md:hidden" : undefined}>
            <LevelFilter countries={countries} chosen={level} onChoose={setLevel} />
          </div>
        )}
        <CopyStatus copy={copy} />
      </div>
      <div className="flex items-baseline justify-between gap-4 border-t px-4 py-3 md:px-5">
        <h2 aria-live="polite" className="font-semibold text-base">
          {isShortList ? "Common destinations and hubs" : countOf(rows.length, "destination")}
        </h2>
        {rows.length < countries.length && (
          <Button variant="link" onClick={showAll}>
            Show all {countries.length}
          </Button>
        )}
      </div>
      <ul>
        {rows.map((country) => (
          <CountryItem
            key={country.code}
            country={country}
            hasLevels={copy !== null}
            isOnlyOne={rows.length === 1 && !isLooking}
          />
        ))}
      </ul>
      {rows.length === 0 && (
        <p className="wrap-anywhere border-t px-4 py-10 text-center text-muted">
          {isLooking ? "Looking…" : describeNone(query, level, matches !== undefined)}
        </p>
      )}
    </section>
  );
}

function describeNone(query: string, level: AdviceLevel | null, triedCities: boolean): string {
  if (!query) return `No destination is at level ${level}.`;
  if (!triedCities) return "We couldn't look up cities just now. Try the country's name.";
  if (level) return `Nothing at level ${level} matches “${query}”.`;
  return `Nothing overseas matches “${query}”. Smartraveller does not cover places in Australia.`;
}
