import { type FakeService, htmlPage, startFakeService } from "./fake-service";
import { createInbox, type Inbox } from "./inbox";

export const FAKE_TWILIO_ACCOUNT = {
  accountSid: `AC${"0".repeat(32)}`,
  authToken: "fake-twilio-token",
  from: "Flights",
};

interface ReceivedText {
  to: string;
  text: string;
}

type Mode = "up" | "down" | "html" | "trial" | "suspended";

export type FakeTwilio = FakeService<Mode, Record<string, string>> & Inbox<ReceivedText>;

function refusal(status: number, message: string): Response {
  return Response.json({ status, message }, { status });
}

/** A stand-in for Twilio's Messages API, which keeps each text and sends none. */
export function startFakeTwilio(onText?: (text: ReceivedText) => void): FakeTwilio {
  const { accountSid, authToken } = FAKE_TWILIO_ACCOUNT;
  const account = `/2010-04-01/Accounts/${accountSid}`;
  const { deliver, ...inbox } = createInbox<ReceivedText>();

  const service = startFakeService<Mode, Record<string, string>>({
    initialMode: "up",
    async answer(request, mode, record): Promise<Response> {
      if (mode === "down") return refusal(503, "Service unavailable");
      if (mode === "html") return htmlPage();
      const route = `${request.method} ${new URL(request.url).pathname}`;
      if (![`GET ${account}.json`, `POST ${account}/Messages.json`].includes(route)) {
        return refusal(404, "No such resource");
      }
      if (request.headers.get("authorization") !== `Basic ${btoa(`${accountSid}:${authToken}`)}`) {
        return refusal(401, "Authenticate");
      }
      if (request.method === "GET") {
        const status = mode === "suspended" ? mode : "active";
        const type = mode === "trial" ? "Trial" : "Full";
        return Response.json({ sid: accountSid, auth_token: authToken, status, type });
      }
      const form = Object.fromEntries(new URLSearchParams(await request.text()));
      record(form);
      const { To: to = "", Body: text, From, MessagingServiceSid } = form;
      if (!/^\+[1-9]\d{6,14}$/.test(to)) return refusal(400, "To is not a phone number");
      if (!text || !(From || MessagingServiceSid)) return refusal(400, "No body or no sender");
      deliver({ to, text });
      onText?.({ to, text });
      const sid = `SM${crypto.randomUUID().replaceAll("-", "")}`;
      return Response.json({ sid, status: "queued", to, body: text }, { status: 201 });
    },
  });
  return { ...service, ...inbox };
}
