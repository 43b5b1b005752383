import { troubleIn } from "@flights/db/errors";
import { initTRPC, TRPCError } from "@trpc/server";
import { z } from "zod";
import { partyOf } from "./admin/audit";
import type { Context } from "./context";
import { InputError, RateLimitError, RefusalError, retryAfterOf, UnavailableError } from "./errors";

/** Every procedure says who may call it, and a test holds each to its word. */
export interface Meta {
  access: "public" | "user" | "recent" | "admin";
}

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    // Keeps stack traces out of replies, whatever NODE_ENV says.
    isDev: false,
    // Well inside the time for which Bun, or a proxy, lets a connection idle.
    sse: {
      ping: { enabled: true, intervalMs: 20_000 },
      client: { reconnectAfterInactivityMs: 50_000 },
    },
    errorFormatter: ({ shape, error: { code, cause } }) => ({
      ...shape,
      // An unexpected error's own words are for the log: they can hold SQL or an address.
      message:
        code === "INTERNAL_SERVER_ERROR"
          ? "Something went wrong on our side. Please try again."
          : shape.message,
      data: {
        ...shape.data,
        field:
          cause instanceof InputError || cause instanceof RefusalError ? cause.field : undefined,
        reason:
          cause instanceof RefusalError ||
          cause instanceof RateLimitError ||
          cause instanceof UnavailableError
            ? cause.reason
            : undefined,
        retryAfterSeconds: retryAfterOf(cause),
      },
    }),
  });

function firstProblem({ issues: [issue] }: z.core.$ZodError): InputError {
  const field = z.core.toDotPath(issue?.path ?? []);
  if (issue && field) return new InputError(field, issue.message);
  return new InputError("input", "Send a JSON object");
}

function explain(error: TRPCError): TRPCError {
  const { code, cause } = error;
  if (code === "BAD_REQUEST" && cause instanceof z.core.$ZodError) {
    return new TRPCError({ code, cause: firstProblem(cause) });
  }
  if (cause instanceof InputError) return new TRPCError({ code: "BAD_REQUEST", cause });
  if (cause instanceof RateLimitError) return new TRPCError({ code: "TOO_MANY_REQUESTS", cause });
  if (cause instanceof RefusalError) return new TRPCError({ code: cause.code, cause });
  const trouble = troubleIn(cause);
  const outage = trouble ? new UnavailableError(trouble) : cause;
  if (outage instanceof UnavailableError) {
    return new TRPCError({ code: "SERVICE_UNAVAILABLE", cause: outage });
  }
  return error;
}

export const router = t.router;

/** Services throw plain errors; this is the one place where they become tRPC's. */
const procedure = t.procedure.use(async ({ next }) => {
  const result = await next();
  if (!result.ok) throw explain(result.error);
  return result;
});

export const publicProcedure = procedure.meta({ access: "public" });

export const userProcedure = procedure.meta({ access: "user" }).use(async ({ ctx, next }) => {
  const signedIn = await ctx.signedIn();
  if (!signedIn) throw new RefusalError("UNAUTHORIZED", "Sign in first.", { reason: "signed_out" });
  return next({ ctx: signedIn });
});

/** For changes that someone who finds a signed-in device must not be able to make. */
export const recentProcedure = userProcedure.meta({ access: "recent" }).use(({ ctx, next }) => {
  if (ctx.services.authKit.sessions.isRecent(ctx.session)) return next();
  throw new RefusalError("FORBIDDEN", "Confirm it's you first.", { reason: "reauthenticate" });
});

/** `ctx.actor` names the admin in the admin log. */
export const adminProcedure = userProcedure.meta({ access: "admin" }).use(({ ctx, next }) => {
  if (ctx.user.role === "admin") return next({ ctx: { actor: partyOf(ctx.user) } });
  throw new RefusalError("FORBIDDEN", "Only an admin can do that.", { reason: "not_admin" });
});
