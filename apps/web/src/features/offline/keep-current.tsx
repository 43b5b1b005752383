import { createRoot } from "react-dom/client";
import { createApiClient } from "../../shared/api/trpc";
import { checkRelease } from "../../shared/offline/release";
import { savedEditions } from "../../shared/offline/saved-editions";
import { UpdatePrompt } from "./update-prompt";

/** A failure leaves the last copy, and the next page load tries again. */
async function saveEditions(): Promise<void> {
  if (!navigator.onLine) return;
  await createApiClient()
    .awards.editions.query()
    .then(savedEditions.set, () => undefined);
}

/** Says once when this tab's release has been replaced, and brings the offline copy up to date. */
export function keepCurrent(registration: ServiceWorkerRegistration): void {
  void saveEditions();
  const watching = new AbortController();
  const { signal } = watching;

  async function check(): Promise<void> {
    if (document.hidden || (await checkRelease()) !== "replaced" || signal.aborted) return;
    watching.abort();
    const root = createRoot(document.body.appendChild(document.createElement("div")));
    root.render(<UpdatePrompt onDismiss={() => root.unmount()} />);
    // A failure leaves the old copy whole, and the browser tries again at the next page load.
    await registration.update().catch(() => undefined);
  }

  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("vite:preloadError", check, { signal });
  navigator.serviceWorker.addEventListener("controllerchange", check, { signal });
}
