import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ApiOutputs, trpc } from "../../../shared/api/trpc";
import { Button } from "../../../ui/button";
import { Tag } from "../../../ui/tag";
import { ConfirmedButton, EntryRow } from "../entry-row";
import { LIVE_QUERY } from "../live-query";
import { Moment } from "../moment";
import { Loaded, Panel, PanelMessage } from "../panel";
import { AddUserDialog } from "./add-user-dialog";

type Invitation = ApiOutputs["admin"]["invitations"][number];

export function Invitations(): ReactNode {
  const [isInviting, setIsInviting] = useState(false);
  const list = trpc.admin.invitations.useQuery(undefined, LIVE_QUERY);
  const invite = (
    <Button variant="outline" onClick={() => setIsInviting(true)}>
      <Send size={16} /> Invite Someone
    </Button>
  );
  return (
    <Panel title="Invitations" controls={invite}>
      <Loaded query={list}>
        {(invitations) => (
          <>
            {invitations.length === 0 && <PanelMessage>No invitations are waiting.</PanelMessage>}
            <ul>
              {invitations.map((it) => (
                <InvitationRow key={it.id} {...it} />
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {isInviting && <AddUserDialog way="invite" onClose={() => setIsInviting(false)} />}
    </Panel>
  );
}

function InvitationRow({ id, email, role, expiresAt }: Invitation): ReactNode {
  return (
    <EntryRow
      title={
        <>
          {email}
          {role === "admin" && <Tag tone="primary">Admin</Tag>}
        </>
      }
      detail={
        <>
          Expires <Moment at={expiresAt} />
        </>
      }
    >
      <ConfirmedButton
        verb="Revoke"
        name={email}
        isDestructive
        perform={(admin) => admin.revokeInvitation.mutate({ id })}
        done="Invitation revoked"
      >
        The link in their invitation will stop working.
      </ConfirmedButton>
    </EntryRow>
  );
}
