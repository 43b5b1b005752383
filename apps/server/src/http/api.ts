import { type Caller, type Context, createContext } from "@flights/api/context";
import { retryAfterOf } from "@flights/api/errors";
import { appRouter } from "@flights/api/router";
import type { Services } from "@flights/api/services";
import { CHAT_PATH } from "@flights/core/assistant/limits";
import { withoutValues } from "@flights/db/errors";
import type { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Logger } from "pino";
import { answerChat } from "./chat";
import { refusal } from "./refusal";
import { isUpload } from "./upload";

export const API_ENDPOINT = "/api/trpc";

const MAX_CALLS_IN_A_BATCH = 20;

export type AnswerApi = (request: Request, caller: Caller) => Promise<Response>;

/** A form on another site can post without asking first, but it cannot post JSON. */
function isFormPost({ method, headers }: Request): boolean {
  return (
    method === "POST" && !/^application\/json\s*(;|$)/i.test(headers.get("content-type") ?? "")
  );
}

/** Answers tRPC's endpoint, and the assistant's stream. */
export function createApi(services: Services, logger: Logger): AnswerApi {
  return async (req, caller) => {
    if (isFormPost(req) && !isUpload(req))
      return refusal("UNSUPPORTED_MEDIA_TYPE", "Send the content type application/json.");
    let retryAfterSeconds = 0;

    function onError({ error, path }: { error: TRPCError; path: string | undefined }): void {
      retryAfterSeconds = retryAfterOf(error.cause) ?? retryAfterSeconds;
      if (error.code !== "INTERNAL_SERVER_ERROR") return;
      logger.error(
        { err: withoutValues(error.cause ?? error), procedure: path },
        "procedure failed",
      );
    }

    const contextWith = (resHeaders: Headers): Context =>
      createContext(services, caller, req.headers, resHeaders);
    const response = await (req.method === "POST" && new URL(req.url).pathname === CHAT_PATH
      ? answerChat(req, contextWith, onError)
      : fetchRequestHandler({
          endpoint: API_ENDPOINT,
          req,
          router: appRouter,
          maxBatchSize: MAX_CALLS_IN_A_BATCH,
          createContext: ({ resHeaders }) => contextWith(resHeaders),
          onError,
        }));
    response.headers.set("cache-control", "no-store");
    if (response.status >= 429 && retryAfterSeconds > 0) {
      response.headers.set("retry-after", String(retryAfterSeconds));
    }
    return response;
  };
}
