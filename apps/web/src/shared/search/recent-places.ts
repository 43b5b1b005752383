import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";

const MAX_RECENT = 5;

/** Codes, latest first. */
export const recentPlaces = createLocalStore<string[]>({
  name: "recent-places",
  schema: z.array(z.string()).check(z.maxLength(MAX_RECENT)),
  initial: [],
});

export function addRecentPlace(code: string): void {
  recentPlaces.set([...new Set([code, ...recentPlaces.get()])].slice(0, MAX_RECENT));
}
