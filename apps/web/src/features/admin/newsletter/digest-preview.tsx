import { type ReactNode, useState } from "react";
import { type ApiOutputs, trpc } from "../../../shared/api/trpc";
import { PlaceField } from "../../../shared/search/place-field";
import { Notice } from "../../../ui/notice";
import { LIVE_QUERY } from "../live-query";
import { Loaded, Panel, PanelMessage } from "../panel";

type Digest = NonNullable<ApiOutputs["admin"]["newsletter"]["preview"]["digest"]>;

export function DigestPreview(): ReactNode {
  const [homeAirport, setHomeAirport] = useState("");
  const preview = trpc.admin.newsletter.preview.useQuery({ homeAirport }, LIVE_QUERY);
  return (
    <Panel
      title="Digest preview"
      lead="What a new subscriber would get today."
      controls={
        <PlaceField
          label="Home airport"
          placeholder="None"
          code={homeAirport}
          onChange={setHomeAirport}
          className="field-box md:w-64"
        />
      }
    >
      <Loaded query={preview}>
        {({ digest, namesSender }) => (
          <>
            {!namesSender && (
              <div className="px-4 pb-4 md:px-5">
                <Notice tone="info">
                  Set OPERATOR_NAME and CONTACT_EMAIL. The Spam Act requires a newsletter to say who
                  sent it and how to reach them.
                </Notice>
              </div>
            )}
            {digest ? (
              <Letter digest={digest} />
            ) : (
              <PanelMessage>There is no fare deal today, so nothing would be sent.</PanelMessage>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Letter({ digest: { title, paragraphs, rows, footer } }: { digest: Digest }): ReactNode {
  return (
    <div className="wrap-anywhere grid gap-3 border-t p-4 md:px-5">
      <h3 className="font-semibold text-base">{title}</h3>
      <p>{paragraphs.join(" ")}</p>
      <ul className="divide-y border-y">
        {rows?.map(({ label, value, note, link }) => (
          <li key={`${link} ${value} ${note}`} className="py-3">
            <p className="flex flex-wrap justify-between gap-x-6 font-semibold">
              <a href={link} className="text-primary hover:underline">
                {label}
              </a>
              {value}
            </p>
            <p className="mt-0.5 text-detail text-muted">{note}</p>
          </li>
        ))}
      </ul>
      <p className="text-detail text-muted">{footer}</p>
    </div>
  );
}
