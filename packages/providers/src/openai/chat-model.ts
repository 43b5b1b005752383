import type { LanguageModel } from "ai";
import { withinLimit } from "../http/reply-limit";
import { USER_AGENT } from "../http/request";
import { failureOfStatus, ModelError } from "./model-error";

export const OPENAI_URL = "https://api.openai.com/v1";

const MAX_QUOTED_LENGTH = 300;

export interface ChatModel {
  name: string;
  host: string;
  /** The SDK is large, so it is loaded when first needed. */
  load(): Promise<LanguageModel>;
}

interface ChatModelOptions {
  url: string;
  /** A local server may need none. */
  key?: string;
  name: string;
}

async function refusalOf(response: Response, key: string | undefined): Promise<ModelError> {
  const body = await response.text().catch(() => "");
  const failure = failureOfStatus(response.status, body);
  // Servers repeat a key that they refuse, whole or in part.
  const words = failure === "bad_key" ? "" : key ? body.replaceAll(key, "[key]") : body;
  return new ModelError(failure, `HTTP ${response.status} ${words.slice(0, MAX_QUOTED_LENGTH)}`);
}

/** Any OpenAI-compatible server, by chat completions, which is the part that they all have. */
export function createChatModel({ url, key, name }: ChatModelOptions): ChatModel {
  /** Fails with a `ModelError`, and follows no redirect, which could take the key elsewhere. */
  async function call(address: string | URL | Request, init?: RequestInit): Promise<Response> {
    const headers = new Headers(init?.headers);
    headers.set("user-agent", USER_AGENT);
    if (!key) headers.delete("authorization");
    const response = await fetch(address, { ...init, headers, redirect: "manual" }).catch(
      (cause) => {
        if (init?.signal?.aborted) throw cause;
        throw new ModelError("unreachable", `The connection failed (${cause.code})`);
      },
    );
    if (!response.ok) throw await refusalOf(withinLimit(response), key);
    return withinLimit(response);
  }

  return {
    name,
    host: new URL(url).host,
    async load(): Promise<LanguageModel> {
      const { createOpenAI } = await import("@ai-sdk/openai");
      // With no key at all, the SDK would look for one in the environment.
      const apiKey = key ?? "none";
      return createOpenAI({ baseURL: url, apiKey, fetch: call as typeof fetch }).chat(name);
    },
  };
}
