type Reply = ReturnType<Response["json"]>;

/** Each call gives the data, or else `{ error }` with the message, code and reason. */
export interface TestBrowser {
  cookies: Map<string, Bun.Cookie>;
  query(path: string, input?: unknown): Reply;
  mutate(path: string, input?: unknown): Reply;
  /** Once the first event has come, gives `{ events, close }`, where `events` grows as more do. */
  subscribe(path: string, input?: unknown): Reply;
}

function refusal(error: { message: string; data: object }): object {
  return { error: { message: error.message, ...error.data } };
}

async function* readEvents({ body }: Response): AsyncGenerator<{ name?: string; data: string }> {
  let unread = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const blocks = (unread + text).split("\n\n");
    unread = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = /^data: (.*)/m.exec(block)?.[1];
      if (data) yield { name: /^event: (.*)/m.exec(block)?.[1], data };
    }
  }
}

/** Calls procedures over HTTP, and keeps cookies as a browser would. */
export function openTestBrowser(
  endpoint: URL,
  headers: Record<string, string>,
  cookies: Map<string, Bun.Cookie> = new Map(),
): TestBrowser {
  async function send(path: string, input: unknown, init: RequestInit): Promise<Response> {
    const url = new URL(path, endpoint);
    if (input !== undefined) url.searchParams.set("input", JSON.stringify(input));
    const cookie = [...cookies.values()].map(({ name, value }) => `${name}=${value}`).join("; ");
    const response = await fetch(url, {
      ...init,
      headers: { ...headers, cookie, "content-type": "application/json" },
    });
    for (const header of response.headers.getSetCookie()) {
      const received = Bun.Cookie.parse(header);
      if (received.maxAge === 0) cookies.delete(received.name);
      else cookies.set(received.name, received);
    }
    return response;
  }

  async function read(response: Response): Promise<unknown> {
    const { result, error } = await response.json();
    return error ? refusal(error) : result.data;
  }

  return {
    cookies,
    query: (path, input) => send(path, input, {}).then(read),
    mutate: (path, input) =>
      send(path, undefined, { method: "POST", body: JSON.stringify(input) ?? "" }).then(read),
    async subscribe(path, input): Promise<unknown> {
      const hangUp = new AbortController();
      const response = await send(path, input, { signal: hangUp.signal });
      const opened = Promise.withResolvers();
      const events: unknown[] = [];
      const listen = async (): Promise<void> => {
        for await (const { name, data } of readEvents(response)) {
          if (name === "serialized-error") opened.resolve(refusal(JSON.parse(data)));
          if (name) continue;
          events.push(JSON.parse(data));
          opened.resolve({ events, close: () => hangUp.abort() });
        }
      };
      // A failure after the first event is only the connection closing.
      listen().catch(opened.reject);
      return opened.promise;
    },
  };
}
