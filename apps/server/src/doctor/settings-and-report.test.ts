import { describe, expect, test } from "bun:test";
import { failed, ok } from "./check";
import { describeFinding } from "./describe-findings";
import { createRedactor } from "./redact";
import { runChecks } from "./run-checks";
import { diagnose } from "./testing";

describe("settings", () => {
  test("each bad one has its own line, which does not repeat it", async () => {
    const lines = await diagnose("Settings", {
      PORT: "eighty",
      SERPAPI_KEY: "hush hush",
      SERPAPI_DAILY_BUDGET: "5",
      OIDC_CLIENT_ID: "flights",
      RATE_LIMIT: "false",
    });
    expect(lines).toEqual([
      expect.stringMatching(/^failed Settings PORT must be/),
      expect.stringMatching(/^failed Settings SERPAPI_KEY must be/),
      expect.stringMatching(/^failed Settings OIDC_ISSUER must be set along with OIDC_CLIENT_ID/),
      expect.stringMatching(/^warning Settings With RATE_LIMIT=false/),
    ]);
    expect(lines.join()).not.toMatch(/eighty|hush/);
  });

  test.each([
    [{}, /^ok/],
    [{ HOST: "::1" }, /^ok/],
    [{ HOST: "0.0.0.0", PUBLIC_URL: "https://a.example", TRUST_PROXY: "true" }, /^ok/],
    [{ SERPAPI_URL: "off" }, /^ok/],
    [{ HOST: "0.0.0.0" }, /^warning.*Fix: Set PUBLIC_URL/],
    [{ TRUST_PROXY: "true" }, /^warning.*Fix: Set PUBLIC_URL/],
    [{ SMTP_URL: "smtp://localhost" }, /^warning.*SMTP_URL.*Fix: Set PUBLIC_URL/],
    [{ PUBLIC_URL: "https://a.example" }, /^warning.*Fix: Set TRUST_PROXY=true/],
    [{ MAIL_FROM: "a@example.com" }, /^warning.*Fix: Set SMTP_URL/],
    [{ SEATS_AERO_KEY: "key", SEATS_AERO_AUDIENCE: "everyone" }, /^warning.*personal use/],
  ])("%j gives %s", async (environment, pattern) => {
    expect(await diagnose("Settings", environment)).toEqual([expect.stringMatching(pattern)]);
  });

  test.each([
    ["PROT=1", "meant PORT"],
    ["export public_url=x", "meant PUBLIC_URL"],
    ["SERPAPI_API_KEY=x", "meant SERPAPI_KEY"],
    ["PORT=1\n# PROT=1\nTZ=UTC\nNODE_ENV=x\nPOSTGRES_PASSWORD=x\nTEST_DATABASE_URL=x", "All are"],
  ])("a .env of %j gives %j", async (dotEnv, words) => {
    expect(await diagnose("Settings", {}, dotEnv)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ["Database", { DATABASE_URL: "mysql://localhost" }, "DATABASE_URL"],
    ["Assistant", { OPENAI_BASE_URL: "localhost:1", OPENAI_API_KEY: "key" }, "OPENAI_BASE_URL"],
    ["Twilio", { TWILIO_ACCOUNT_SID: "AC1", TWILIO_AUTH_TOKEN: "token" }, "TWILIO_FROM"],
  ])("%s is not checked with a default in place of a bad one", async (name, environment, bad) => {
    expect(await diagnose(name, environment)).toEqual([
      expect.stringMatching(`^skipped .* Fix ${bad} first`),
    ]);
  });
});

describe("the report", () => {
  const shown = (detail, environment = {}) =>
    describeFinding({ name: "A", ...failed("B", "C", detail) }, createRedactor(environment))
      .split("\n")[1]
      .trim();

  test.each([
    [{ SERPAPI_KEY: "a+b/c" }, "a+b/c a%2Bb%2Fc"],
    [{ SMTP_URL: "smtp://me:p%40ss@host" }, "p@ss p%40ss"],
    [{ DATABASE_URL: "postgres://me:a@b%@host/db?password=pw" }, "a@b% pw"],
    [{ KIWI_URL: "http://host/?token=0123456789ab" }, "0123456789ab 012345\u001b[0m678\u200b9ab"],
    [{ OIDC_CLIENT_SECRET: "hush", METRICS_TOKEN: "hush-now" }, "hush-now hush"],
  ])("hides the secrets in %j", (environment, detail) => {
    expect(shown(detail, environment)).toBe("Cause: [hidden] [hidden]");
  });

  test("leaves a service no way to steer the terminal or forge a line", () => {
    expect(shown("\u001b]0;title\u0007\u001b[2Jno\r\nok\b\u202e \u009b1Ayes")).toBe(
      "Cause: no ok yes",
    );
  });

  test("checks run together, and one that hangs or throws spoils no other", async () => {
    const { promise: lastHasRun, resolve } = Promise.withResolvers();
    const runs = [
      { run: () => lastHasRun.then(() => ok("Waited.")) },
      { run: () => new Promise(() => {}), seconds: 0.01 },
      { run: () => Promise.reject(new Error("bug")) },
      { run: async () => resolve() ?? ok("Last.") },
    ];
    const findings = runChecks(runs.map((run) => ({ name: "A", reads: ["A"], ...run })));
    expect(await Array.fromAsync(findings)).toMatchObject([
      { summary: "Waited." },
      { level: "failed", summary: "No result after 0.01 seconds." },
      { level: "failed", detail: "bug" },
      { summary: "Last." },
    ]);
  });
});
