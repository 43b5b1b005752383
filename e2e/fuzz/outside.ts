import type { ServiceOptions } from "@flights/api/assembly/options";
import { createBitreSource } from "@flights/providers/bitre/bitre-source";
import { createFrankfurterSource } from "@flights/providers/frankfurter/frankfurter-source";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createOidcProvider } from "@flights/providers/oidc/oidc-provider";
import { createChatModel } from "@flights/providers/openai/chat-model";
import { createSeatsAeroProvider } from "@flights/providers/seats-aero/seats-aero-provider";
import { createSerpApiClient } from "@flights/providers/serpapi/client";
import { createGoogleFlightsProvider } from "@flights/providers/serpapi/flights-provider";
import { createGoogleHotelsProvider } from "@flights/providers/serpapi/hotels-provider";
import { createSmartravellerSource } from "@flights/providers/smartraveller/smartraveller-source";
import { createTwilioSender } from "@flights/providers/sms/twilio-sender";
import { createWebhookSender } from "@flights/providers/webhook/webhook-sender";
import { startFakeBitre } from "@flights/testkit/fake-bitre";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { type FakeOpenAi, startFakeOpenAi } from "@flights/testkit/fake-openai";
import { startFakeRates } from "@flights/testkit/fake-rates";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { FAKE_SERPAPI_KEY, startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { startFakeSmartraveller } from "@flights/testkit/fake-smartraveller";
import { FAKE_TWILIO_ACCOUNT, startFakeTwilio } from "@flights/testkit/fake-twilio";
import { type LocalOidc, startLocalOidc } from "@flights/testkit/local-oidc";

type Fake =
  "kiwi" | "serpapi" | "seats" | "rates" | "bitre" | "advice" | "twilio" | "openai" | "oidc";

export interface Outside extends AsyncDisposable {
  options: Partial<ServiceOptions>;
  oidc: LocalOidc;
  openai: FakeOpenAi;
  /** The text of every mail, oldest first. */
  mail: string[];
  /** Rewrites each of one fake's replies, until called again. */
  tamper(fake?: Fake, rewrite?: (body: string) => Promise<string>): void;
}

/** No waiting and no pausing, so that every reply reaches its parser. */
const timing = { retryDelaysMs: [], failuresBeforePause: Number.MAX_SAFE_INTEGER };
const dailyBudget = 1_000_000;

/**
 * Every outside service, faked. Nothing that is generated can leave: mail and webhooks go nowhere,
 * no name is looked up, and `fetch` reaches only the fakes and `siteUrl`.
 */
export async function startOutside(siteUrl: string, now: () => Date): Promise<Outside> {
  const fakes = {
    kiwi: startFakeKiwi(),
    serpapi: startFakeSerpApi(),
    seats: startFakeSeatsAero(now),
    rates: startFakeRates(now),
    bitre: startFakeBitre(now),
    advice: startFakeSmartraveller(),
    twilio: startFakeTwilio(),
    openai: startFakeOpenAi(),
    oidc: await startLocalOidc(),
  };
  const originOf = (url: string): string | undefined => URL.parse(url)?.origin;
  const origins = [siteUrl, ...Object.values(fakes).map(({ url }) => url)].map(originOf);
  let tampering: { origin?: string; rewrite?: (body: string) => Promise<string> } = {};

  const realFetch = globalThis.fetch;
  async function fencedFetch(to: string | URL | Request, init?: RequestInit): Promise<Response> {
    const origin = originOf(to instanceof Request ? to.url : String(to));
    if (!origins.includes(origin)) throw new TypeError("That is not one of the test's servers");
    const response = await realFetch(to, { ...init, redirect: "manual" });
    if (origin !== tampering.origin || !tampering.rewrite || !response.ok) return response;
    return new Response(await tampering.rewrite(await response.text()), response);
  }
  globalThis.fetch = fencedFetch as typeof fetch;

  const mail: string[] = [];
  const calling = { now, timing, dailyBudget };
  const serpApi = createSerpApiClient({
    ...calling,
    url: fakes.serpapi.url,
    key: FAKE_SERPAPI_KEY,
  });
  const { check } = createWebhookSender({
    offline: true,
    allowHosts: [{ hostname: "site.example", port: 443 }],
    resolve: async () => ["127.0.0.1"],
  });
  return {
    mail,
    oidc: fakes.oidc,
    openai: fakes.openai,
    options: {
      fareProviders: [
        createKiwiProvider({ ...calling, url: fakes.kiwi.url }),
        createGoogleFlightsProvider(serpApi, now),
      ],
      hotelProvider: createGoogleHotelsProvider(serpApi, "live", now),
      seatProvider: createSeatsAeroProvider({
        ...calling,
        url: fakes.seats.url,
        key: FAKE_SEATS_AERO_KEY,
      }),
      rateSource: createFrankfurterSource({ url: fakes.rates.url }),
      bitreSource: createBitreSource(fakes.bitre.url, { offline: true }),
      adviceSource: createSmartravellerSource({ url: fakes.advice.url, timing }),
      chatModel: createChatModel({ url: fakes.openai.url, name: "fake" }),
      identityProvider: createOidcProvider({ issuer: fakes.oidc.url, clientId: "a", name: "Fake" }),
      smsSender: createTwilioSender({ ...FAKE_TWILIO_ACCOUNT, url: fakes.twilio.url }),
      mailer: { send: async ({ text }) => void mail.push(text) },
      webhookSender: {
        check,
        send: async (webhook) => void (await check(webhook)),
        sendJson: async (url) => void (await check({ url })),
      },
    },
    tamper(fake, rewrite): void {
      tampering = { origin: fake && originOf(fakes[fake].url), rewrite };
    },
    async [Symbol.asyncDispose](): Promise<void> {
      globalThis.fetch = realFetch;
      await Promise.all(Object.values(fakes).map((fake) => fake.stop()));
    },
  };
}
