import { expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import { copyMigratedDatabase } from "@flights/db/testing";
import { startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { FROM_SOURCE, launch, temporaryFolder } from "./flights-process";

setDefaultTimeout(60_000);

test("`flights doctor` asks the running server, and only a failure gives exit code 1", async () => {
  using folder = temporaryFolder();
  const cwd = folder.path;
  await copyMigratedDatabase(join(cwd, "data"));
  await using server = launch(FROM_SOURCE, { cwd, env: { PORT: "0" } });
  const url = await server.ready();
  const doctor = () => launch([...FROM_SOURCE, "doctor"], { cwd }).ended;

  const sound = await doctor();
  expect(sound).toMatchObject({ code: 0, stderr: "" });
  expect(sound.stdout).toContain(`Flights is at ${url}\n`);
  expect(sound.stdout).toMatch(/^warning +Backups +No backup has been taken/m);
  expect(sound.stdout).toMatch(/^ok +Jobs/m);
  expect(sound.stdout).toMatch(/^off +Kiwi.com +OFFLINE/m);

  const serpApi = startFakeSerpApi();
  await using _stop = { [Symbol.asyncDispose]: serpApi.stop };
  const dotEnv = `PORT=eighty\nPUBLC_URL=x\nSERPAPI_URL=${serpApi.url}\nSERPAPI_KEY=mistyped\n`;
  await Bun.write(join(cwd, ".env"), dotEnv);
  const { code, stdout } = await doctor();
  expect(code).toBe(1);
  expect(stdout).toMatch(/PORT must be[\s\S]*meant PUBLIC_URL[\s\S]*key was refused/);
  expect(stdout).toMatch(/\n3 failures and \d warnings.\n$/);
  expect(stdout).not.toContain("mistyped");
});
