import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { copyMigratedDatabase } from "@flights/db/testing";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FROM_SOURCE, launch, temporaryFolder } from "./flights-process";
import { mountSmallVolume } from "./small-volume";
import { newVisitor } from "./visitor";

const volume = await mountSmallVolume();
if (!volume) console.warn("Skipping the full-disk tests: mounting a volume is not permitted here.");
afterAll(() => volume?.[Symbol.asyncDispose]());

const departDate = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
const TRIP = { from: "SYD", to: "MEL", departDate };

test.skipIf(!volume)(
  "a full disk stops writes and says so, reads go on, and nothing is lost",
  async () => {
    using folder = temporaryFolder();
    await using parts = new AsyncDisposableStack();
    const kiwi = parts.adopt(startFakeKiwi(), (fake) => fake.stop());
    const [dataDir, log] = [join(volume.path, "data"), join(volume.path, "log")];
    await copyMigratedDatabase(join(volume.outerPath, "data"));
    const env = { PORT: "0", DATA_DIR: dataDir, KIWI_URL: kiwi.url, RATE_LIMIT: "false" };
    // The log is on the same disk, as it often is.
    const command = [...volume.enter, "/bin/sh", "-c", 'exec "$@" >>"$0"', log, ...FROM_SOURCE];
    const start = () => parts.use(launch(command, { cwd: folder.path, env }));

    const first = start();
    let url = await first.ready();
    const visitor = newVisitor(() => url);
    const account = { email: "full@example.com", password: "quiet harbour lantern" };
    await visitor.mutate("auth.signUp", account);
    const owner = (await visitor.query("auth.me")).data.id;
    let saved = { revision: 0, data: null };
    async function saveUntil(status) {
      while (true) {
        const data = { note: crypto.randomUUID() };
        const reply = await visitor.mutate("account.saveWallet", { owner, ...saved, data });
        expect([200, 503]).toContain(reply.status);
        if (reply.status === 200) saved = { revision: reply.data.revision, data };
        if (reply.status === status) return reply;
        await Bun.sleep(50);
      }
    }
    const stored = async () => (await visitor.query("account.wallet", { owner })).data;
    await saveUntil(200);

    volume.fill();
    const refused = await saveUntil(503);
    expect(refused.error.message).toContain("disk is full");
    expect([refused.error.data.reason, refused.retryAfter]).toEqual(["disk_full", "300"]);
    expect(await stored()).toEqual(saved);
    expect((await visitor.query("search.flights", TRIP)).data.status).toBe("live");
    expect((await visitor.send("/")).status).toBe(200);
    // More lines than the log holds back.
    for (let count = 0; count < 100; count++) await visitor.query("site.info");

    volume.free();
    await saveUntil(200);
    const advice = `The disk that holds ${dataDir} is full, so nothing can be saved. Free some space`;
    while (!(await Bun.file(join(volume.outerPath, "log")).text()).includes(advice))
      await visitor.query("site.info");

    volume.fill();
    await first.stop("SIGKILL");
    const { code, stderr } = await start().ended;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^flights: The disk that holds .* is full: 0 MB is free.*\n$/);

    volume.free();
    url = await start().ready();
    expect(await stored()).toEqual(saved);
    await saveUntil(200);
  },
  120_000,
);

test.skipIf(!volume)("with no room for its log the database ends, and does not hang", async () => {
  const script = `
    import { openDatabase } from ${JSON.stringify(import.meta.resolve("@flights/db/database"))};
    const { client } = await openDatabase({
      dataDir: ${JSON.stringify(join(volume.path, "data"))},
      onCrash(error) {
        console.error(error.message);
        process.exit(1);
      },
    });
    console.error("ready at once\\n");
    while (true) {
      await client\`select pg_logical_emit_message(true, '', repeat('x', 1000000))\`.catch(() => {});
      await Bun.sleep(20);
    }`;
  await using writer = launch([...volume.enter, process.execPath, "-e", script], { cwd: "/" });
  await writer.ready();
  volume.fill();
  expect((await writer.ended).stderr).toMatch(/The disk that holds .* is full/);
});
