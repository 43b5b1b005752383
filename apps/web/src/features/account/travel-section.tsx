import { type Profile, usualOrigin } from "@flights/core/accounts/profile";
import { type AustralianState, STATE_NAMES } from "@flights/core/places/australian-states";
import type { Party } from "@flights/core/trip/party";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { describeFailure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { partyLimits } from "../../shared/search/edit-search";
import { HomeAirportField } from "../../shared/search/home-airport-field";
import { usePlaces } from "../../shared/search/use-places";
import { Button } from "../../ui/button";
import type { Choice } from "../../ui/choice";
import { CountField } from "../../ui/count-field";
import { Notice } from "../../ui/notice";
import { SelectField } from "../../ui/select-field";
import { Pending, Section } from "./section";

const ONE_ADULT: Party = { adults: 1, children: 0, infants: 0 };

const GROUPS = [
  ["adults", "Adults"],
  ["children", "Children"],
  ["infants", "Infants"],
] as const;

const STATES: Choice<AustralianState | "">[] = [
  { value: "", label: "Not set" },
  ...(Object.keys(STATE_NAMES) as AustralianState[]).map((value) => ({
    value,
    label: STATE_NAMES[value],
  })),
];

export function TravelSection(): ReactNode {
  const profile = trpc.account.profile.useQuery();
  return (
    <Section title="Travel defaults" lead="These fill a blank search and Explore.">
      {profile.data ? <TravelForm saved={profile.data} /> : <Pending query={profile} />}
    </Section>
  );
}

function TravelForm({ saved }: { saved: Profile }): ReactNode {
  const api = trpc.useUtils();
  const [draft, setDraft] = useState(saved);
  const save = trpc.account.saveProfile.useMutation({
    onSuccess: (profile) => api.account.profile.setData(undefined, profile),
  });
  const party = draft.party ?? ONE_ADULT;
  const origin = usualOrigin(draft) ?? "";
  const city = usePlaces([origin]).places[origin]?.city;

  function edit(change: Profile): void {
    setDraft({ ...draft, ...change });
    save.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save.mutate(draft);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <HomeAirportField
        code={draft.homeAirport ?? ""}
        onChange={(code) => edit({ homeAirport: code || undefined })}
      />
      <div className="grid grid-cols-3 gap-3 md:grid-cols-[2.5fr_1fr_1fr_1fr]">
        <SelectField
          label="State or territory"
          options={STATES}
          value={draft.state ?? ""}
          onChange={(state) => edit({ state: state || undefined })}
          className="max-md:col-span-3"
        />
        {GROUPS.map(([group, label]) => (
          <CountField
            key={group}
            label={label}
            {...partyLimits(party)[group]}
            value={party[group]}
            onChange={(count) => edit({ party: { ...party, [group]: count } })}
          />
        ))}
      </div>
      {save.error && <Notice tone="problem">{describeFailure(save.error).message}</Notice>}
      <div className="flex items-center justify-between gap-4">
        <p role="status" className="text-detail text-muted">
          {save.isSuccess && "Saved. "}
          {city
            ? `Searches start from ${city}.`
            : "With no home airport, we use your state's capital."}
        </p>
        <Button type="submit" aria-disabled={save.isPending}>
          Save defaults
        </Button>
      </div>
    </form>
  );
}
