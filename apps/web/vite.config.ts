import { fileURLToPath } from "node:url";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { articles } from "./scripts/articles";
import { drawGlobe, GLOBE_SIZE, globePins } from "./scripts/draw-globe";
import { drawWorld } from "./scripts/draw-world";
import { drawingModule } from "./scripts/drawing-module";
import { embedClientBuild } from "./scripts/embed-client-build";
import { offlineCopy } from "./scripts/offline-copy";
import { separateZod } from "./scripts/separate-zod";

const clientDir = fileURLToPath(new URL("dist/client", import.meta.url));

export default defineConfig(({ command }) => ({
  plugins: [
    articles(),
    react(),
    tailwindcss(),
    drawingModule("globe", drawGlobe, { size: GLOBE_SIZE, pins: globePins() }),
    drawingModule("world", drawWorld),
    separateZod(),
    offlineCopy(),
    embedClientBuild(clientDir),
  ],
  server: { proxy: { "^/(api|auth/sso)/": `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
  // Art stays in files of its own, out of the scripts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  builder: {},
  // Bundled, React would otherwise pick its development build wherever NODE_ENV is unset.
  define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
  environments: {
    client: {
      build: {
        outDir: clientDir,
        manifest: true,
        modulePreload: { polyfill: false },
        // All that the first page needs goes in one file, which compresses far better than many.
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
        },
      },
    },
    ssr: {
      resolve: { noExternal: true },
      build: {
        outDir: "dist/server",
        rolldownOptions: { input: "src/entry-server.tsx", output: { codeSplitting: false } },
      },
    },
  },
}));
