import type { SignInChecks } from "@flights/providers/oidc/identity-provider";
import { z } from "zod";
import { type Client, setPrivateCookie } from "../auth/client";
import type { AuthKit } from "../auth/kit";

const PURPOSE = "sso";
export const COOKIE_NAME = "flights_sso";
export const LIFE_SECONDS = 10 * 60;

const attemptSchema = z.object({
  aim: z.enum(["sign-in", "link", "reauthenticate"]),
  next: z.string(),
  /** The session that began it, for the aims that need one. */
  sessionId: z.string().optional(),
  checks: z.object({
    state: z.string(),
    nonce: z.string(),
    codeVerifier: z.string(),
  }) satisfies z.ZodType<SignInChecks>,
});

/** What we remember while a browser is away at the provider. */
export type Attempt = z.infer<typeof attemptSchema>;

function setCookie(kit: AuthKit, client: Client, token: string, maxAge: number): void {
  const cookie = { name: COOKIE_NAME, value: token, maxAge, path: "/auth/sso" };
  setPrivateCookie(client, kit.linkTo("/"), cookie);
}

export async function keepAttempt(kit: AuthKit, client: Client, attempt: Attempt): Promise<void> {
  const { token } = await kit.codes.issue({
    purpose: PURPOSE,
    subject: attempt.checks.state,
    payload: attempt,
    ttlSeconds: LIFE_SECONDS,
  });
  setCookie(kit, client, token, LIFE_SECONDS);
}

/** Gives it once, and only to the browser that began it. */
export async function takeAttempt(kit: AuthKit, client: Client): Promise<Attempt | undefined> {
  const token = client.cookie(COOKIE_NAME);
  if (!token) return undefined;
  setCookie(kit, client, "", 0);
  const held = await kit.codes.redeemToken(token, [PURPOSE]);
  return held && attemptSchema.parse(held.payload);
}
