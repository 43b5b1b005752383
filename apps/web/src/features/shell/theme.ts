import { useEffect } from "react";
import * as z from "zod/mini";
import { createLocalStore } from "../../shared/storage/local-store";
import { PREFERS_DARK, THEME_STORAGE } from "./theme-script";

const themeSchema = z.enum(["light", "dark", "system"]);
export type Theme = z.infer<typeof themeSchema>;

export const themeStore = createLocalStore<Theme>({
  name: THEME_STORAGE,
  schema: themeSchema,
  initial: "system",
});

/** Keeps the page in the chosen theme as the choice, or the system's, changes. */
export function useApplyTheme(): void {
  useEffect(() => {
    const system = matchMedia(PREFERS_DARK);
    function apply(): void {
      const theme = themeStore.get();
      const isDark = theme === "system" ? system.matches : theme === "dark";
      document.documentElement.classList.toggle("dark", isDark);
    }
    apply();
    system.addEventListener("change", apply);
    const unsubscribe = themeStore.subscribe(apply);
    return () => {
      system.removeEventListener("change", apply);
      unsubscribe();
    };
  }, []);
}
