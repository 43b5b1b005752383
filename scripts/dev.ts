// Vite serves the pages on PORT with hot reload, and passes /api on to a server that restarts
// whenever its source changes.
import { freePort } from "./lib/free-port";
import { spawnBun } from "./lib/run";

const HOST = "127.0.0.1";

const pagesPort = process.env.PORT || "3000";
const env = { HOST, PORT: freePort(), PUBLIC_URL: `http://${HOST}:${pagesPort}` };
const viteOptions = ["--host", HOST, "--port", pagesPort, "--strictPort", "--clearScreen=false"];

const children = [
  spawnBun(["--watch", "--no-clear-screen", "apps/server/src/main.ts"], { env }),
  spawnBun(["run", "--bun", "vite", ...viteOptions], { cwd: "apps/web", env }),
];

function stopAll(): void {
  for (const child of children) child.kill();
}

process.on("SIGINT", stopAll).on("SIGTERM", stopAll);
process.exitCode = await Promise.race(children.map((child) => child.exited));
stopAll();
