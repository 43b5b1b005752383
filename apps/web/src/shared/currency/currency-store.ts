import { CURRENCIES, type Currency } from "@flights/core/money/money";
import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";

export const currencyStore = createLocalStore<Currency>({
  name: "currency",
  schema: z.enum(CURRENCIES),
  initial: "AUD",
});
