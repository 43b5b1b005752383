import { formatDate } from "@flights/core/format/dates";
import { STANDINGS } from "@flights/core/rewards/editions/editions";
import type { ReactNode } from "react";
import { type ApiOutputs, trpc } from "../../../shared/api/trpc";
import { Tag } from "../../../ui/tag";
import { ConfirmedButton, EntryRow } from "../entry-row";
import { LIVE_QUERY } from "../live-query";
import { Loaded, Panel, PanelMessage } from "../panel";
import { TableTransfer } from "./table-transfer";

type AddedEdition = ApiOutputs["admin"]["tables"]["list"]["added"][number];

const TONES = { upcoming: "primary", in_force: "good", superseded: "plain" } as const;

export function AddedTablesPanel(): ReactNode {
  const list = trpc.admin.tables.list.useQuery(undefined, LIVE_QUERY);
  return (
    <Panel
      anchor="added-tables"
      title="Added reward tables"
      lead="Newer prices and transfer ratios from your own files. Each applies from its own date."
    >
      <Loaded query={list}>
        {({ current, added }) => (
          <>
            {added.length === 0 ? (
              <PanelMessage>None added, so every price is from the built-in tables.</PanelMessage>
            ) : (
              <ul>
                {added.map((edition) => (
                  <EditionRow key={edition.id + edition.effectiveFrom} {...edition} />
                ))}
              </ul>
            )}
            <TableTransfer current={current} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function EditionRow({ id, name, effectiveFrom, source, standing }: AddedEdition): ReactNode {
  const from = formatDate(effectiveFrom);
  return (
    <EntryRow
      title={
        <>
          {name} <Tag tone={TONES[standing]}>{STANDINGS[standing]}</Tag>
        </>
      }
      detail={`From ${from} · ${source}`}
    >
      <ConfirmedButton
        verb="Remove"
        name={`${name} from ${from}`}
        isDestructive
        perform={(admin) => admin.tables.remove.mutate({ id, effectiveFrom })}
        done="Removed"
      >
        Prices and ratios will be as if you had not added it. To bring it back, upload its file
        again.
      </ConfirmedButton>
    </EntryRow>
  );
}
