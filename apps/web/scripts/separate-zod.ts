import type { Plugin, Rolldown } from "vite";

const MARK = "?full-zod";

/**
 * Gives the full zod, which the assistant's library uses, its own copy of the core that it shares
 * with zod/mini. A module is never split between files, so every first visit would otherwise carry
 * the parts that only the assistant needs. Both copies read one global configuration.
 */
export function separateZod(): Plugin {
  return {
    name: "separate-zod",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    async resolveId(source, importer = ""): Promise<Rolldown.ResolvedId | null> {
      if (!/^zod($|\/v4)/.test(source) && !importer.endsWith(MARK)) return null;
      const resolved = await this.resolve(source, importer.replace(MARK, ""));
      return resolved && { ...resolved, id: resolved.id + MARK };
    },
  };
}
