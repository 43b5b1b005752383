import type { Caller } from "@flights/api/context";
import { UNSUBSCRIBE_PATH } from "@flights/api/delivery/unsubscribe";
import { type AnswerSso, SSO_PATHS } from "@flights/api/sso/endpoint";
import { CHAT_PATH } from "@flights/core/assistant/limits";
import { GO_PATH } from "@flights/core/links/tracked-links";
import { troubleIn } from "@flights/db/errors";
import type { Server } from "bun";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { Logger } from "pino";
import type { Settings } from "../settings";
import { type AnswerApi, API_ENDPOINT } from "./api";
import { assets } from "./assets";
import { compress } from "./compress";
import { guardWrites } from "./guard-writes";
import { health } from "./health";
import { createPages, type Site } from "./pages";
import { isPrivateRequest } from "./private-request";
import { refusal } from "./refusal";
import { requestLog } from "./request-log";
import { securityHeaders } from "./security-headers";
import { type Capacity, shedLoad } from "./shed-load";
import { unavailable } from "./unavailable";
import { identifyVisitor } from "./visitor";

type Env = { Bindings: Server<undefined> };

interface AppOptions {
  settings: Pick<Settings, "PUBLIC_URL" | "TRUST_PROXY" | "CRAWLERS">;
  answerApi: AnswerApi;
  answerSso: AnswerSso;
  answerUnsubscribe(request: Request): Promise<Response>;
  /** Answers nothing for an unknown code, which then gets the 404 page. */
  followLink(request: Request): Promise<Response | undefined>;
  countCrawler(request: Request): void;
  site: Site;
  /** With none, `/metrics` gets the 404 page. */
  metrics?: MiddlewareHandler;
  pingDatabase(): Promise<unknown>;
  logger: Logger;
  /** Lowered by tests. */
  capacity?: Capacity;
}

export function createApp(options: AppOptions): Hono<Env> {
  const { settings, answerApi, answerSso, site, pingDatabase, logger } = options;
  const answerPage = createPages(options);
  const compressed = compress();
  // Next to each handler, so that one which answers after its deadline finds no work left to do.
  const shed = shedLoad(options.capacity);
  const callerOf = ({ env, req }: Context<Env>): Caller => {
    const address = env.requestIP(req.raw)?.address;
    return {
      visitor: identifyVisitor(address, req.header("x-forwarded-for"), settings.TRUST_PROXY),
      isPrivate: isPrivateRequest(address, req.raw.headers, settings),
    };
  };

  return new Hono<Env>()
    .use(requestLog(logger))
    .use(securityHeaders({ inlineScript: site.themeScript, publicUrl: settings.PUBLIC_URL }))
    .use(guardWrites(settings.PUBLIC_URL))
    .use(options.metrics ?? ((_, next) => next()))
    .route("/", health(pingDatabase, logger))
    .all(`${API_ENDPOINT}/*`, compressed, shed, (c) => answerApi(c.req.raw, callerOf(c)))
    .post(CHAT_PATH, shed, (c) => answerApi(c.req.raw, callerOf(c)))
    .on(["GET", "POST"], UNSUBSCRIBE_PATH, shed, (c) => options.answerUnsubscribe(c.req.raw))
    .all("/api/*", () => refusal("NOT_FOUND", `No such endpoint. The API is at ${API_ENDPOINT}.`))
    .on("GET", SSO_PATHS, shed, (c) => answerSso(c.req.raw, callerOf(c).visitor))
    .get(`${GO_PATH}:code`, async (c, next) => (await options.followLink(c.req.raw)) ?? next())
    .get("*", assets(site.clientFolder), compressed, shed, (c) => {
      options.countCrawler(c.req.raw);
      return answerPage(c.req.raw, callerOf(c));
    })
    .notFound(() => refusal("METHOD_NOT_SUPPORTED", "Pages are read-only.", { allow: "GET, HEAD" }))
    .onError((err, context) => {
      const { path } = context.req;
      const trouble = troubleIn(err);
      if (trouble) return unavailable(path, trouble);
      logger.error({ err, path }, "request failed");
      return refusal("INTERNAL_SERVER_ERROR", "Something went wrong. Please try again.");
    });
}
