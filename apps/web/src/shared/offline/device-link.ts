import type { AppRouter } from "@flights/api/router-types";
import type { TRPCLink } from "@trpc/client";
import { observable } from "@trpc/server/observable";

/** When the server is away or busy, answers on the device whatever needs only the engine. */
export const deviceLink: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) =>
      next(op).subscribe({
        ...observer,
        error(error): void {
          const wasAnswered = error.data && error.data.code !== "SERVICE_UNAVAILABLE";
          // Without the service worker, the engine is as far out of reach as the server.
          if (wasAnswered || !navigator.serviceWorker?.controller) {
            observer.error(error);
            return;
          }
          import("./device-answers")
            .then(({ answerOnDevice }) => {
              observer.next({ result: { data: answerOnDevice(op.path, op.input, new Date()) } });
              observer.complete();
            })
            .catch(() => observer.error(error));
        },
      }),
    );
