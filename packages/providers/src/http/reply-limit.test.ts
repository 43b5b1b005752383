import { afterAll, expect, test } from "bun:test";
import { createOidcProvider } from "../oidc/oidc-provider";
import { createChatModel } from "../openai/chat-model";
import { tryModel } from "../openai/try-model";
import { streamReply } from "./request";

const LIMIT = 16 * 1024 * 1024;

/** Answers /BYTES/ENCODING with a good reply, padded to that size. */
const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch({ url }) {
    const [, bytes, encoding] = new URL(url).pathname.split("/");
    const finish = { choices: [{ index: 0, delta: {}, finish_reason: "stop" }] };
    const reply = url.includes("chat")
      ? `\n\ndata: ${JSON.stringify(finish)}\n\n`
      : JSON.stringify({ issuer: url.split("/.well-known")[0], authorization_endpoint: url });
    const body = reply.padStart(Number(bytes), `${" ".repeat(99_999)}\n`);
    const headers = { "content-type": "application/json", "content-encoding": encoding };
    return new Response(encoding === "gzip" ? Bun.gzipSync(body, { level: 1 }) : body, { headers });
  },
});
afterAll(() => server.stop(true));

const request = { method: "GET", headers: {}, signal: new AbortController().signal };
const read = (url) => Array.fromAsync(streamReply(url, request));
const ask = (url) => tryModel(createChatModel({ url, name: "a-model" }));
const discover = (issuer) =>
  createOidcProvider({ issuer, clientId: "a", name: "A" }).begin({ redirectUri: issuer });

test.each([
  ["a provider", "identity", read, "limit of 16 MB"],
  ["a provider", "gzip", read, "limit of 16 MB"],
  ["single sign-on", "gzip", discover, "limit of 16 MB"],
  ["a model", "gzip", ask, "limit of 16 MB"],
])("a reply from %s, as %s, may be 16 MB and no more", async (_, encoding, call, message) => {
  expect(await call(`${server.url}${LIMIT}/${encoding}`)).toBeDefined();
  await expect(call(`${server.url}${LIMIT + 1}/${encoding}`)).rejects.toThrow(message);
});
