import * as z from "zod/mini";
import { createLocalStore } from "../../shared/storage/local-store";

/** Where this device sends each search. Blank for nowhere. */
export const webhookStore = createLocalStore({
  name: "search-webhook",
  schema: z.string(),
  initial: "",
});
