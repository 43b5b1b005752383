import type { Database } from "@flights/db/database";
import { despiteTrouble } from "@flights/db/errors";
import {
  deleteSession,
  deleteSessions,
  trimSessions,
  updateSession,
} from "@flights/db/queries/sessions";
import { recordSignIn } from "@flights/db/queries/users";
import type { Session } from "@flights/db/schema/sessions";
import type { User } from "@flights/db/schema/users";
import { createSessionStore, SESSION_DAYS } from "@flights/db/session-store";
import { type Client, setPrivateCookie } from "./client";

export const COOKIE_NAME = "flights_session";
const COOKIE_SECONDS = SESSION_DAYS * 86_400;
const RECENT_MS = 10 * 60_000;
/** How stale "last seen" may be, so that most requests write nothing. */
const LAST_SEEN_MS = 5 * 60_000;
export const MAX_SESSIONS = 20;

/** Whole rows, private columns and all: never return either from a procedure. */
export interface SignedIn {
  user: User;
  session: Session;
}

export interface Sessions {
  /** Renews the session and its cookie when they are due. A disabled user has no session. */
  current(client: Client): Promise<SignedIn | null>;
  /** For the sign-in gate alone. False if the account changed after `user` was read. */
  start(user: User, client: Client): Promise<boolean>;
  end(userId: string, sessionId: string): Promise<void>;
  endAll(userId: string, exceptSessionId?: string): Promise<void>;
  clearCookie(client: Client): void;
  isRecent(session: Session): boolean;
  markRecent(session: Session): Promise<void>;
}

export function createSessions(db: Database, siteUrl: string, now: () => Date): Sessions {
  const store = createSessionStore(db);
  const msSince = (moment: Date): number => now().getTime() - moment.getTime();

  function setCookie(client: Client, token: string, maxAge: number): void {
    setPrivateCookie(client, siteUrl, { name: COOKIE_NAME, value: token, maxAge });
  }

  return {
    async current(client): Promise<SignedIn | null> {
      const token = client.cookie(COOKIE_NAME);
      const found = token && (await store.validate(token));
      if (!found || found.user.disabledAt) return null;
      const { user, session, renewed } = found;
      if (renewed) setCookie(client, token, COOKIE_SECONDS);
      if (msSince(session.lastSeenAt) > LAST_SEEN_MS) {
        await updateSession(db, session.id, { lastSeenAt: now() }).catch(despiteTrouble(null));
      }
      return { user, session };
    },
    async start(user, client): Promise<boolean> {
      const at = now();
      const times = { createdAt: at, lastSeenAt: at, authenticatedAt: at };
      const { token, id } = await store.create(user.id, { ...times, userAgent: client.userAgent });
      // Checked after the insert, so that a password change either fails this or ends the session.
      if (!(await recordSignIn(db, user, at))) {
        await deleteSession(db, user.id, id);
        return false;
      }
      const previousToken = client.cookie(COOKIE_NAME);
      const previous = previousToken && (await store.validate(previousToken));
      if (previous) await deleteSession(db, previous.user.id, previous.session.id);
      await trimSessions(db, user.id, MAX_SESSIONS);
      setCookie(client, token, COOKIE_SECONDS);
      return true;
    },
    end: (userId, sessionId) => deleteSession(db, userId, sessionId),
    endAll: (userId, exceptSessionId) => deleteSessions(db, userId, exceptSessionId),
    clearCookie: (client) => setCookie(client, "", 0),
    isRecent: (session) => msSince(session.authenticatedAt) <= RECENT_MS,
    markRecent: (session) => updateSession(db, session.id, { authenticatedAt: now() }),
  };
}
