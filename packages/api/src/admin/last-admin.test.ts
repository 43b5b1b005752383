import { beforeEach, expect, test } from "bun:test";
import { users } from "@flights/db/schema/users";
import { describeOnDatabases } from "../test-suite";
import { assertNotLastAdmin } from "./last-admin";

describeOnDatabases("the last admin", (database) => {
  beforeEach(() => database.client`delete from users`.execute());

  const add = (...rows) => database.db.insert(users).values(rows).returning();
  const remove = ({ id }) =>
    database.db.transaction(async (tx) => {
      await assertNotLastAdmin(tx, id);
      // Long enough for a rival transaction to count the admins, were it free to.
      await Bun.sleep(50);
      await tx.execute(`delete from users where id = '${id}'`);
    });

  test("cannot go, and a disabled admin is no stand-in", async () => {
    const [admin, disabled, user] = await add(
      { role: "admin" },
      { role: "admin", disabledAt: new Date() },
      { role: "user" },
    );
    await expect(remove(admin)).rejects.toThrow("only admin");
    await remove(disabled);
    await remove(user);
    expect([...(await database.client`select id from users`)]).toEqual([{ id: admin.id }]);
  });

  test("stays when two admins remove each other at once", async () => {
    const admins = await add({ role: "admin" }, { role: "admin" });
    const outcomes = await Promise.allSettled(admins.map(remove));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await database.client`select id from users`).toHaveLength(1);
  });
});
