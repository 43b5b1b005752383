const CONNECTIONS = 32;
const HEADER_END = "\r\n\r\n";

/** Hands out the paths in turn, for ever. */
export function rotate(paths: string[]): () => string {
  let turn = 0;
  return () => paths[turn++ % paths.length] ?? "";
}

/**
 * Requests a second over keep-alive connections. It speaks HTTP on bare sockets and skips the
 * bodies, because a client as heavy as `fetch` would be the bottleneck and flatter every ratio.
 */
export async function requestsPerSecond(
  origin: string,
  nextPath: () => string,
  ms: number,
): Promise<number> {
  const started = performance.now();
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => keepAsking(new URL(origin), nextPath, started + ms)),
  );
  return (counts.reduce((sum, count) => sum + count) * 1000) / (performance.now() - started);
}

async function keepAsking(origin: URL, nextPath: () => string, deadline: number): Promise<number> {
  const ending = ` HTTP/1.1\r\nHost: ${origin.host}${HEADER_END}`;
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  let answered = 0;
  let bytesDue = 0;

  function askNext(socket: Bun.Socket): void {
    if (performance.now() < deadline) {
      socket.write(`GET ${nextPath()}${ending}`);
      return;
    }
    resolve(answered);
    socket.end();
  }

  await Bun.connect({
    hostname: origin.hostname,
    port: Number(origin.port),
    socket: {
      open: askNext,
      data(socket, chunk): void {
        if (bytesDue === 0) {
          const head = chunk.toString("latin1", 0, chunk.indexOf(HEADER_END));
          const length = /^HTTP\/1.1 200.*content-length: (\d+)/is.exec(head)?.[1];
          if (!length) {
            reject(new Error(`Unexpected reply: ${head}`));
            return;
          }
          bytesDue = head.length + HEADER_END.length + Number(length);
        }
        bytesDue -= chunk.length;
        if (bytesDue > 0) return;
        answered += 1;
        askNext(socket);
      },
      close: () => reject(new Error("The server closed a connection")),
    },
  });
  return promise;
}
