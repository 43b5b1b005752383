import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";

export const SESSION_MARKER_STORAGE = "signed-in-as";

/**
 * The id of the account last seen in this browser. It proves nothing: it tells other tabs to ask
 * the server again, and the next page not to flash "Sign In".
 */
export const sessionMarker = createLocalStore<string | null>({
  name: SESSION_MARKER_STORAGE,
  schema: z.nullable(z.string()),
  initial: null,
});
