import { useEffect } from "react";
import * as z from "zod/mini";
import { type Search, searchParams } from "../search/search-url";
import { createLocalStore } from "../storage/local-store";

/** The query of the last flight search on this device. */
export const lastSearch = createLocalStore({
  name: "last-search",
  schema: z.string(),
  initial: "",
});

export function useRememberSearch(search: Search): void {
  const query = String(searchParams(search));
  useEffect(() => lastSearch.set(query), [query]);
}
