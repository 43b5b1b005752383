import * as oidc from "openid-client";
import { z } from "zod";
import { isLoopback } from "../http/loopback";
import { withinLimit } from "../http/reply-limit";
import { ProviderError } from "../provider-error";
import type { IdentityProvider, ProvenIdentity, SignInChecks } from "./identity-provider";

const TIMEOUT_SECONDS = 10;
/** The standard allows 255 characters. A control character or half a pair could not be stored. */
const SUBJECT = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

const emailClaimsSchema = z.object({
  email: z.string().nullable().catch(null),
  // Some providers send the flag as text.
  email_verified: z
    .unknown()
    .optional()
    .transform((flag) => flag === true || flag === "true"),
});

interface OidcOptions {
  issuer: string;
  clientId: string;
  /** None for a public client, which PKCE alone protects. */
  clientSecret?: string;
  name: string;
}

/** The library's errors carry the tokens as their cause, so only a code and a summary go on. */
function describe(cause: unknown): string {
  if (cause instanceof oidc.ResponseBodyError) return cause.error;
  if (cause instanceof oidc.ClientError && cause.cause instanceof Error) {
    const { message, cause: deeper } = cause.cause;
    return deeper instanceof ProviderError ? deeper.message : message;
  }
  return cause instanceof Error ? cause.message : "unknown cause";
}

/** In the form where the provider lists that way; otherwise by Basic, the standard's default. */
function clientAuthentication(secret: string | undefined): oidc.ClientAuth {
  if (!secret) return oidc.None();
  return (server, ...request) => {
    const inForm = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    return (inForm ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}

async function prove(
  config: oidc.Configuration,
  callback: URL,
  checks: SignInChecks,
): Promise<ProvenIdentity> {
  const tokens = await oidc.authorizationCodeGrant(config, callback, {
    pkceCodeVerifier: checks.codeVerifier,
    expectedState: checks.state,
    expectedNonce: checks.nonce,
  });
  const claims = tokens.claims();
  if (!claims || !SUBJECT.test(claims.sub)) throw new Error("No usable subject was named");
  // A provider may keep the address out of the ID token, and give it only when asked.
  const mustAsk = claims.email === undefined && config.serverMetadata().userinfo_endpoint;
  const { email, email_verified: emailVerified } = emailClaimsSchema.parse(
    mustAsk ? await oidc.fetchUserInfo(config, tokens.access_token, claims.sub) : claims,
  );
  return { issuer: claims.iss, subject: claims.sub, email, emailVerified };
}

/** It calls nothing until someone signs in, so a provider that is down never stops the start. */
export function createOidcProvider(options: OidcOptions): IdentityProvider {
  const { clientId, clientSecret, name } = options;
  const issuer = new URL(options.issuer);
  let discovery: Promise<oidc.Configuration> | undefined;

  function discover(): Promise<oidc.Configuration> {
    discovery ??= oidc
      .discovery(issuer, clientId, undefined, clientAuthentication(clientSecret), {
        timeout: TIMEOUT_SECONDS,
        [oidc.customFetch]: (url, init) => fetch(url, init as RequestInit).then(withinLimit),
        execute: isLoopback(issuer) ? [oidc.allowInsecureRequests] : [],
      })
      .then((config) => {
        // Throws for an address that no one could be sent to, while that can still be explained.
        oidc.buildAuthorizationUrl(config, {});
        return config;
      })
      .catch((cause: unknown) => {
        discovery = undefined;
        throw new ProviderError("network", `Discovery failed: ${describe(cause)}`);
      });
    return discovery;
  }

  return {
    name,
    isIssuer: (other) => URL.parse(other)?.href === issuer.href,

    async begin({ redirectUri, askAgain }): Promise<{ url: string; checks: SignInChecks }> {
      const checks = {
        state: oidc.randomState(),
        nonce: oidc.randomNonce(),
        codeVerifier: oidc.randomPKCECodeVerifier(),
      };
      const { href: url } = oidc.buildAuthorizationUrl(await discover(), {
        redirect_uri: redirectUri,
        scope: "openid email",
        state: checks.state,
        nonce: checks.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.codeVerifier),
        code_challenge_method: "S256",
        ...(askAgain && { prompt: "login" }),
      });
      return { url, checks };
    },

    async finish(callback, checks): Promise<ProvenIdentity> {
      const config = await discover();
      try {
        return await prove(config, callback, checks);
      } catch (cause) {
        throw ProviderError.quoting("The sign-in was not proven", describe(cause));
      }
    },
  };
}
