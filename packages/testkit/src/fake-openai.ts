import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import {
  type ChatRequest,
  DONE,
  deltaChunk,
  errorBody,
  event,
  type ScriptedToolCall,
  type TokenCounts,
  toolCallDeltas,
  usageChunk,
} from "./openai/wire";

/** What the model does for one call. */
export interface Step {
  text?: string;
  toolCalls?: ScriptedToolCall[];
  /** Refuses the call with this HTTP status, and this error code. */
  status?: number;
  code?: string;
  /** Sends nothing, not even headers, for this long or until this promise resolves. */
  silentMs?: number;
  after?: Promise<unknown>;
  /** The pause after each word. */
  wordMs?: number;
  /** In place of finishing: stay open, drop the connection, close it cleanly, or send an error. */
  ending?: "hang" | "cut" | "early" | "error";
  finishReason?: string;
  /** Null for a server that reports none. */
  usage?: TokenCounts | null;
}

export interface ReceivedRequest extends ChatRequest {
  authorization: string | undefined;
  /** Resolves when the reply ends, or the caller hangs up. */
  closed: Promise<unknown>;
}

export interface FakeOpenAi {
  /** For OPENAI_BASE_URL. */
  url: string;
  /** Oldest first. */
  requests: ReceivedRequest[];
  /** Starts afresh, with one step for each coming call. */
  script(...steps: Step[]): void;
  stop(): Promise<void>;
}

interface FakeOpenAiOptions {
  /** With one, any other key is refused. */
  key?: string;
  /** Answers the calls that no script covers. */
  reply?(request: ChatRequest): Step;
}

const DEFAULT_USAGE: TokenCounts = { input: 100, output: 20 };

async function play(step: Step, model: string, response: ServerResponse): Promise<void> {
  const { text = "", toolCalls = [], usage = DEFAULT_USAGE, ending } = step;
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(deltaChunk(model, { role: "assistant", content: "" }));
  for (const word of text.match(/\s*\S+|\s+/g) ?? []) {
    if (response.destroyed) return;
    response.write(deltaChunk(model, { content: word }));
    if (step.wordMs) await Bun.sleep(step.wordMs);
  }
  for (const delta of toolCalls.flatMap(toolCallDeltas)) response.write(deltaChunk(model, delta));

  if (ending === "cut") response.write(":\n\n", () => response.destroy());
  if (ending === "early") response.end();
  if (ending === "error") response.end(event(errorBody("The server had an error")));
  if (ending) return;
  const finishReason = step.finishReason ?? (toolCalls.length > 0 ? "tool_calls" : "stop");
  response.write(deltaChunk(model, {}, finishReason));
  if (usage) response.write(usageChunk(model, usage));
  response.end(DONE);
}

function refuse(response: ServerResponse, status: number, message: string, code?: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify(errorBody(message, code)));
}

/** An OpenAI-compatible server that follows a script. On node:http, which can drop a connection. */
export function startFakeOpenAi(options: FakeOpenAiOptions = {}): FakeOpenAi {
  const { key, reply = (): Step => ({ text: "This is a scripted answer." }) } = options;
  const requests: ReceivedRequest[] = [];
  let steps: Step[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST" || request.url !== "/v1/chat/completions") {
      return refuse(response, 404, "No such endpoint");
    }
    const { authorization } = request.headers;
    const closed = once(response, "close");
    const body = (await json(request)) as ChatRequest;
    requests.push({ ...body, authorization, closed });
    if (key && authorization !== `Bearer ${key}`) {
      return refuse(response, 401, `Incorrect API key: ${authorization}`, "invalid_api_key");
    }
    const step = steps.shift() ?? reply(body);
    if (step.silentMs) await Bun.sleep(step.silentMs);
    await step.after;
    // Some servers repeat the key in their errors.
    if (step.status) return refuse(response, step.status, `No, ${authorization}`, step.code);
    await play(step, body.model, response);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  }).listen(0, "127.0.0.1");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script(...next): void {
      steps = next;
      requests.length = 0;
    },
    async stop(): Promise<void> {
      server.closeAllConnections();
      server.close();
    },
  };
}
