import { afterAll, afterEach, expect, test } from "bun:test";
import { startLocalOidc } from "@flights/testkit/local-oidc";
import { createOidcProvider } from "./oidc-provider";

const oidc = await startLocalOidc();
afterEach(() => oidc.reset());
afterAll(() => oidc.stop());

const client = { issuer: oidc.url, clientId: "flights", name: "Example ID" };
const request = { redirectUri: "http://127.0.0.1/callback", askAgain: false };

async function signIn(changedChecks = {}, provider = createOidcProvider(client)) {
  const { url, checks } = await provider.begin(request);
  const { headers } = await fetch(url, { redirect: "manual" });
  return provider.finish(new URL(headers.get("location") ?? ""), { ...checks, ...changedChecks });
}

test.each([undefined, "a secret"])(
  "proves an identity with the secret %p",
  async (clientSecret) => {
    expect(await signIn({}, createOidcProvider({ ...client, clientSecret }))).toEqual({
      issuer: oidc.url,
      subject: "sso-traveller",
      email: "sso@example.com",
      emailVerified: true,
    });
  },
);

test.each(["state", "nonce", "codeVerifier"])("refuses another sign-in's %s", async (check) => {
  await expect(signIn({ [check]: "x".repeat(43) })).rejects.toThrow("not proven");
});

test.each([
  { aud: "another-client" },
  { iss: "https://id.example.com" },
  { exp: 1 },
  { sub: "" },
  { sub: "a\0b" },
  { sub: "a".repeat(256) },
])("refuses a token with %j", async (claims) => {
  oidc.setClaims({ sub: "a", ...claims });
  await expect(signIn()).rejects.toThrow("not proven");
});

test.each([
  [true, true],
  ["true", true],
  ["false", false],
  [1, false],
  [undefined, false],
])("reads email_verified %p as %p", async (flag, emailVerified) => {
  oidc.setClaims({ sub: "a", email: "a@example.com", email_verified: flag });
  expect(await signIn()).toMatchObject({ emailVerified });
});

test("asks for an address that the token leaves out, and does without one", async () => {
  oidc.setClaims({ sub: "a" }, { email: "a@example.com", email_verified: true });
  expect(await signIn()).toMatchObject({ email: "a@example.com", emailVerified: true });
  oidc.setClaims({ sub: "a" });
  expect(await signIn()).toMatchObject({ email: null, emailVerified: false });
});

test("explains a provider that names no address to sign in at", async () => {
  await using server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: ({ url }) => Response.json({ issuer: new URL(url).origin, authorization_endpoint: 1 }),
  });
  const provider = createOidcProvider({ ...client, issuer: server.url.origin });
  await expect(provider.begin(request)).rejects.toThrow("Discovery failed");
});

test("finds a provider that was down at first", async () => {
  const first = await startLocalOidc();
  await first.stop();
  const provider = createOidcProvider({ ...client, issuer: first.url });
  await expect(provider.begin(request)).rejects.toThrow("Discovery failed");

  const second = await startLocalOidc(Number(new URL(first.url).port));
  expect(await signIn({}, provider).finally(second.stop)).toMatchObject({ issuer: first.url });
});
