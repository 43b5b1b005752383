import type { Feedback } from "@flights/core/feedback/feedback";
import type { Database } from "@flights/db/database";
import {
  addFeedback,
  countFeedback,
  deleteFeedback,
  listFeedback,
  setFeedbackDone,
} from "@flights/db/queries/feedback";
import { createAudited, type Party } from "../admin/audit";
import { pagingOf, rowsOf } from "../admin/paging";
import type { Paging } from "../admin/schemas";
import type { Rule, Throttle } from "../auth/throttle";
import { RefusalError } from "../errors";

const HOURLY: Rule = { name: "feedback-hour", limit: 10, seconds: 3600, byVisitor: true };
const DAILY: Rule = { name: "feedback-day", limit: 30, seconds: 86_400, byVisitor: true };

interface FeedbackPage {
  paging: Paging;
  entries: { id: string; message: string; page: string; replyTo: string | null; at: string }[];
}

export interface FeedbackService {
  send(feedback: Feedback, from: { visitor: string; userId: string | undefined }): Promise<null>;
  list(query: { done: boolean; page: number }): Promise<FeedbackPage>;
  setDone(id: string, done: boolean): Promise<null>;
  delete(actor: Party, id: string): Promise<null>;
}

function gone(): RefusalError {
  return new RefusalError("NOT_FOUND", "That feedback no longer exists.");
}

interface FeedbackParts {
  db: Database;
  kit: { throttle: Throttle };
  now: () => Date;
}

export function createFeedbackService({ db, kit, now }: FeedbackParts): FeedbackService {
  const audited = createAudited(db, now);
  return {
    async send(feedback, { visitor, userId }): Promise<null> {
      await kit.throttle.spend([HOURLY, visitor], [DAILY, visitor]);
      await addFeedback(db, { ...feedback, userId, createdAt: now() });
      return null;
    },

    async list({ done, page: wanted }): Promise<FeedbackPage> {
      const paging = pagingOf(wanted, await countFeedback(db, done));
      const rows = await listFeedback(db, done, rowsOf(paging));
      const entries = rows.map(({ id, message, page, replyTo, createdAt }) => ({
        id,
        message,
        page,
        replyTo,
        at: createdAt.toISOString(),
      }));
      return { paging, entries };
    },

    async setDone(id, done): Promise<null> {
      if (!(await setFeedbackDone(db, id, done ? now() : null))) throw gone();
      return null;
    },

    delete: (actor, id) =>
      audited(actor, async ({ tx, record }) => {
        if (!(await deleteFeedback(tx, id))) throw gone();
        await record("feedback.delete", { id: null, label: "a piece of feedback" });
        return null;
      }),
  };
}
