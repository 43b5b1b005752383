import * as z from "zod/mini";
import { createLocalStore } from "../../shared/storage/local-store";

/** What a guest asked, held while they sign in, which may take the tab to another site and back. */
export const waitingQuestion = createLocalStore({
  name: "waiting-question",
  schema: z.string(),
  initial: "",
  area: "sessionStorage",
});
