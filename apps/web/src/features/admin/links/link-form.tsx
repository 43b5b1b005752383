import { CABIN_NAMES } from "@flights/core/trip/cabin";
import type { ReactNode } from "react";
import { trpc } from "../../../shared/api/trpc";
import type { Choice } from "../../../ui/choice";
import { SelectField } from "../../../ui/select-field";
import { TextField } from "../../../ui/text-field";
import { AddressField } from "../address-field";
import { EntryForm, FieldGroup } from "../entry-form";
import { useEntryForm } from "../use-entry-form";
import { YesNoField } from "../yes-no-field";
import type { ManagedLink } from "./link-row";

/** The deals on show, and the link's own even if that has ended. */
function useDealOptions(current: string | null | undefined): Choice<string>[] {
  const deals = trpc.fares.list.useQuery({ limit: 200 }).data?.deals ?? [];
  const options = deals.map(({ id, from, to, airline, cabin }) => ({
    value: id,
    label: [`${from.city} to ${to.city}`, airline, CABIN_NAMES[cabin].toLowerCase()]
      .filter(Boolean)
      .join(", "),
  }));
  const isListed = !current || options.some(({ value }) => value === current);
  return [
    { value: "", label: "Every link to the destination" },
    ...(isListed ? [] : [{ value: current, label: "A deal that is not on show" }]),
    ...options,
  ];
}

export function LinkForm({
  link,
  onClose,
}: {
  link?: ManagedLink;
  onClose: () => void;
}): ReactNode {
  const dealOptions = useDealOptions(link?.dealId);
  const form = useEntryForm({
    initial: {
      code: link?.code ?? "",
      destinationUrl: link?.destinationUrl ?? "",
      affiliateUrl: link?.affiliateUrl ?? "",
      dealId: link?.dealId ?? "",
      keepsSearch: link?.keepsSearch ?? false,
      isActive: link?.isActive ?? true,
      isDown: link?.isDown ?? false,
    },
    read: (input) => ({ input }),
    save: ({ links }, input) => (link ? links.update : links.create).mutate(input),
    done: "Link saved",
    onClose,
  });
  const { choice, text } = form;

  return (
    <EntryForm title={link ? `Edit /go/${link.code}` : "Add a link"} form={form} label="Save Link">
      <FieldGroup legend="Where it goes">
        {!link && (
          <TextField
            label="Code"
            className="col-span-2"
            autoCapitalize="none"
            hint="What follows /go/. It cannot be changed later"
            {...text("code")}
          />
        )}
        <AddressField
          label="Destination"
          hint="The address that this site's pages link to"
          {...text("destinationUrl")}
        />
        <AddressField
          label="Affiliate address"
          hint="Optional. Visitors go here instead, and see the link marked Affiliate"
          {...text("affiliateUrl")}
        />
      </FieldGroup>
      <FieldGroup legend="When it is used">
        <SelectField
          label="Used for"
          className="col-span-2"
          options={dealOptions}
          {...choice("dealId")}
        />
        <YesNoField
          label="Matches"
          className="col-span-2"
          yes="That page with any search, which is kept"
          no="That exact address"
          {...choice("keepsSearch")}
        />
        <YesNoField
          label="Link"
          className="col-span-2"
          yes="On"
          no="Off: pages link direct"
          {...choice("isActive")}
        />
        <YesNoField
          label="Destination is"
          className="col-span-2"
          yes="Down: use a fallback"
          no="Working"
          {...choice("isDown")}
        />
      </FieldGroup>
    </EntryForm>
  );
}
