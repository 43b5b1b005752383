import { ProviderError } from "../provider-error";

const MAX_REPLY_MB = 16;

/** The same reply, whose body fails once it passes the limit. Bytes count after decompression. */
export function withinLimit(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      bytes += chunk.byteLength;
      if (bytes > MAX_REPLY_MB * 1024 * 1024) {
        throw new ProviderError("bad_reply", `The reply is over the limit of ${MAX_REPLY_MB} MB`);
      }
      controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(counter), response) : response;
}
