const MAX_USER_AGENT_LENGTH = 300;

/** The browser or script behind one request, and the way to set its cookies. */
export interface Client {
  visitor: string;
  userAgent: string | null;
  /** Whether a browser says that the page which sent this request came over plain HTTP. */
  onPlainHttp: boolean;
  cookie(name: string): string | null;
  setCookie(cookie: Bun.Cookie): void;
}

export function clientOf(visitor: string, request: Headers, response: Headers): Client {
  return {
    visitor,
    userAgent: request.get("user-agent")?.slice(0, MAX_USER_AGENT_LENGTH) ?? null,
    onPlainHttp: (request.get("origin") ?? request.get("referer"))?.startsWith("http:") ?? false,
    cookie: (name) => new Bun.CookieMap(request.get("cookie") ?? "").get(name),
    setCookie: (cookie) => response.append("set-cookie", cookie.serialize()),
  };
}

/** A cookie that scripts cannot read. A `maxAge` of 0 deletes it. */
export function setPrivateCookie(
  client: Client,
  siteUrl: string,
  { name, value, ...scope }: { name: string; value: string; maxAge: number; path?: string },
): void {
  // An install behind HTTPS may also be opened at home, where a Secure cookie would be dropped.
  const secure = siteUrl.startsWith("https:") && !client.onPlainHttp;
  // Lax, since a link in a mail and the sign-on provider both lead here from another site.
  const attributes = { httpOnly: true, sameSite: "lax", path: "/", secure, ...scope } as const;
  client.setCookie(new Bun.Cookie(name, value, attributes));
}
