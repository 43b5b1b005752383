import { queryPath } from "./flights-process";

interface Reply {
  status: number;
  retryAfter: string | null;
  /** Of the shape that the procedure documents. */
  data: unknown;
  error?: { message: string; data: { reason?: string } };
}

export interface Visitor {
  send(path: string, body?: object): Promise<Response>;
  query(procedure: string, input?: object): Promise<Reply>;
  mutate(procedure: string, input: object): Promise<Reply>;
}

async function read(response: Response): Promise<Reply> {
  const { result, error } = await response.json();
  const retryAfter = response.headers.get("retry-after");
  return { status: response.status, retryAfter, data: result?.data, error };
}

/** Someone with cookies of their own, who follows the server if its address changes. */
export function newVisitor(origin: () => string, options: () => RequestInit = () => ({})): Visitor {
  const cookies = new Map<string, string>();

  async function send(path: string, body?: object): Promise<Response> {
    const init = options();
    const headers = new Headers(init.headers);
    headers.set("content-type", "application/json");
    headers.set("cookie", [...cookies.values()].join("; "));
    const method = body ? "POST" : "GET";
    const response = await fetch(origin() + path, {
      ...init,
      method,
      headers,
      body: JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    }
    return response;
  }

  return {
    send,
    query: (procedure, input = {}) => send(queryPath(procedure, input)).then(read),
    mutate: (procedure, input) => send(`/api/trpc/${procedure}`, input).then(read),
  };
}
