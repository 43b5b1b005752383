import * as z from "zod/mini";
import { createLocalStore } from "../../shared/storage/local-store";

const tripSchema = z.object({
  to: z.string(),
  departDate: z.string(),
  returnDate: z.string(),
  adults: z.number(),
  children: z.number(),
  infants: z.number(),
});
export type TripFields = z.output<typeof tripSchema>;

const packingSchema = z.object({
  /** The trip as changed on this page, which lasts until the search that it started from does. */
  edited: z.nullable(z.object({ basedOn: z.string(), trip: tripSchema })),
  /** Item names by destination, so that a new trip does not start with the passports ticked. */
  ticks: z.record(z.string(), z.array(z.string())),
  own: z.array(z.string()),
});
type Packing = z.output<typeof packingSchema>;

export const packingStore = createLocalStore<Packing>({
  name: "packing",
  schema: packingSchema,
  initial: { edited: null, ticks: {}, own: [] },
});

export function changePacking(changes: Partial<Packing>): void {
  packingStore.set({ ...packingStore.get(), ...changes });
}

export function setTicks(destination: string, names: string[]): void {
  changePacking({ ticks: { ...packingStore.get().ticks, [destination]: names } });
}

export function removeOwnItem(name: string): void {
  const { own, ticks } = packingStore.get();
  const without = (names: string[]): string[] => names.filter((other) => other !== name);
  changePacking({
    own: without(own),
    ticks: Object.fromEntries(Object.entries(ticks).map(([to, names]) => [to, without(names)])),
  });
}
