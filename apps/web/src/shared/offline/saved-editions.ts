import { NO_EDITIONS } from "@flights/core/rewards/editions/editions";
import type { Editions } from "@flights/core/rewards/editions/file-format";
import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";

/** The tables that the operator has added, as of the last visit, to price with when offline. */
export const savedEditions = createLocalStore({
  name: "table-editions",
  // The server has checked them, and each visit replaces them.
  schema: z.custom<Editions>(),
  initial: NO_EDITIONS,
});
