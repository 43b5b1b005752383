import type * as z from "zod/mini";
import { createStore, type Store } from "./store";

interface LocalStoreOptions<Value> {
  name: string;
  /**
   * Must read whatever an earlier release saved. Make a new field optional, or give it a default.
   * For a new shape, use `z.union([current, z.pipe(earlier, z.transform(upgrade))])`.
   */
  schema: z.ZodMiniType<Value>;
  initial: Value;
  /** `sessionStorage` is this tab's alone, and ends with it. */
  area?: "localStorage" | "sessionStorage";
}

/** A released key never changes, since what was saved under it would be lost. */
export function storageKey(name: string): string {
  return `flights:${name}:v1`;
}

/**
 * A store that is remembered on this device and kept in step across tabs. Where storage is
 * blocked, full or corrupt, it logs that and carries on in memory.
 */
export function createLocalStore<Value>(options: LocalStoreOptions<Value>): Store<Value> {
  const { schema, initial, area = "localStorage" } = options;
  const key = storageKey(options.name);
  const memory = createStore(initial);

  function load(): void {
    try {
      const saved = window[area].getItem(key);
      memory.set(saved === null ? initial : schema.parse(JSON.parse(saved)));
    } catch (error) {
      console.warn(`Could not read ${key}`, error);
    }
  }

  function save(value: Value): void {
    memory.set(value);
    try {
      window[area].setItem(key, JSON.stringify(value));
    } catch (error) {
      console.warn(`Could not save ${key}`, error);
    }
  }

  if (typeof window !== "undefined") {
    load();
    window.addEventListener("storage", (event) => {
      // A null key means that another tab cleared everything.
      if (event.key === key || event.key === null) load();
    });
  }
  return { ...memory, set: save };
}
