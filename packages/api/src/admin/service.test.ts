import { afterEach, beforeEach, expect, test } from "bun:test";
import { factors } from "@flights/db/schema/factors";
import { users } from "@flights/db/schema/users";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";
import { PAGE_SIZE } from "./paging";

const PASSWORD = "lantern quokka harbour";
const NEW_PASSWORD = "marble tugboat wattle";
const BOSS = "boss@example.com";
const KIM = "kim@example.com";

const tokenOf = ({ url }) => new URLSearchParams(new URL(url).hash.slice(1)).get("token");

describeOnDatabases("admin", (database) => {
  let clock;
  let api;
  let boss;

  const wait = (minutes) => {
    clock = new Date(clock.getTime() + minutes * 60_000);
  };
  const redeem = (link, rest) =>
    api.browser().mutate("auth.redeemLink", { token: tokenOf(link), ...rest });
  const signIn = (email, password = PASSWORD) =>
    api.browser().mutate("auth.signIn", { email, password });
  const log = async () =>
    (await boss.query("admin.log")).entries.map((it) => `${it.actor}: ${it.action} ${it.target}`);
  const addFactor = (userId) =>
    database.db.insert(factors).values({ userId, type: "totp", name: "App", verifiedAt: clock });

  async function join(email, role = "user") {
    const passwordHash = await api.services.authKit.passwords.hash(PASSWORD);
    const [{ id }] = await database.db
      .insert(users)
      .values({ email, emailVerifiedAt: clock, role, passwordHash })
      .returning();
    const browser = api.browser();
    await browser.mutate("auth.signIn", { email, password: PASSWORD });
    return { ...browser, id };
  }

  async function start(options) {
    await api?.[Symbol.asyncDispose]();
    await database.client`truncate users, one_time_codes, audit_log cascade`;
    clock = TEST_NOW;
    api = startTestApi({ db: database.db, now: () => clock, ...options });
    boss = await join(BOSS, "admin");
  }

  beforeEach(() => start());
  afterEach(() => api[Symbol.asyncDispose]());

  test("counts accounts, and searches them as people type", async () => {
    const kim = await join(KIM);
    await addFactor(kim.id);
    await database.db
      .insert(users)
      .values([{ phone: "+61412345678" }, { email: "a_b@example.com", disabledAt: clock }]);
    const find = async (search) =>
      (await boss.query("admin.users", { search })).users.map(({ label }) => label);

    expect(await boss.query("admin.overview")).toEqual({
      signup: "open",
      counts: { users: 4, admins: 1, disabled: 1, withSecondFactor: 1 },
    });
    expect(await find(" KIM@")).toEqual([KIM]);
    expect(await find("0412 345")).toEqual(["+61412345678"]);
    expect(await find("_")).toEqual(["a_b@example.com"]);
    expect(await find("%'\0")).toEqual([]);
    const listed = await boss.query("admin.users");
    expect(listed.users.filter((it) => it.hasSecondFactor)).toMatchObject([{ email: KIM }]);
    expect(JSON.stringify(listed)).not.toContain("argon2");
  });

  test("pages hold everyone once, and a page past the end is the last", async () => {
    const crowd = Array.from({ length: PAGE_SIZE }, (_, n) => ({ email: `${n}@example.com` }));
    await database.db.insert(users).values(crowd);
    const first = await boss.query("admin.users");
    const last = await boss.query("admin.users", { page: 9 });
    expect(last.paging).toEqual({ page: 2, pageSize: PAGE_SIZE, total: PAGE_SIZE + 1 });
    expect(new Set([...first.users, ...last.users].map(({ id }) => id)).size).toBe(PAGE_SIZE + 1);
  });

  test("creates a user while sign-up is closed, but invites no one", async () => {
    await start({ signUp: "closed" });
    expect((await boss.mutate("admin.invite", { email: KIM })).error.message).toMatch(/closed/);
    const link = await boss.mutate("admin.createUser", { email: " Kim@Example.com " });
    await api.browser().mutate("auth.resetPassword", { token: tokenOf(link), password: PASSWORD });
    expect(await signIn(KIM)).toEqual({ status: "signed_in" });
    expect((await boss.mutate("admin.createUser", { email: KIM })).error.field).toBe("email");
    expect(await log()).toEqual([`${BOSS}: user.create ${KIM}`]);
  });

  test("an invitation is mailed, listed until accepted, and gives its role", async () => {
    const sent = [];
    await start({ signUp: "invite", mailer: { send: async (mail) => void sent.push(mail) } });
    const link = await boss.mutate("admin.invite", { email: KIM, role: "admin" });
    expect(link.delivery).toBe("sent");
    expect(sent).toMatchObject([{ to: KIM, text: expect.stringContaining(link.url) }]);
    expect(await boss.query("admin.invitations")).toMatchObject([{ email: KIM, role: "admin" }]);

    expect(await redeem(link, { password: PASSWORD })).toEqual({ status: "signed_in" });
    expect(await boss.query("admin.invitations")).toEqual([]);
    expect((await boss.query("admin.overview")).counts.admins).toBe(2);
  });

  test("an invitation gives its link when mail fails, and can be revoked", async () => {
    await start({ mailer: { send: () => Promise.reject(new Error("Refused")) } });
    const link = await boss.mutate("admin.invite", { email: KIM });
    expect(link.delivery).toBe("failed");
    const [{ id }] = await boss.query("admin.invitations");
    await boss.mutate("admin.revokeInvitation", { id });
    expect((await redeem(link, { password: PASSWORD })).error.reason).toBe("dead_link");
    expect((await boss.mutate("admin.revokeInvitation", { id })).error.code).toBe("NOT_FOUND");
  });

  test("a new address ends old links, and one that is taken undoes the whole change", async () => {
    const { id } = await join(KIM);
    const link = await boss.mutate("admin.makeLink", { id, kind: "sign_in" });
    const refused = await boss.mutate("admin.updateUser", { id, email: BOSS, role: "admin" });
    expect(refused.error.field).toBe("email");
    expect((await boss.query("admin.overview")).counts.admins).toBe(1);
    expect(await log()).toHaveLength(1);

    await boss.mutate("admin.updateUser", { id, email: "new@example.com" });
    expect(await signIn("new@example.com")).toEqual({ status: "signed_in" });
    expect((await redeem(link)).error.reason).toBe("dead_link");
  });

  test("disabling ends sessions at once, and enabling does not bring them back", async () => {
    const { id, query } = await join(KIM);
    await boss.mutate("admin.disableUser", { id });
    expect(await query("auth.me")).toBeNull();
    expect((await signIn(KIM)).error.reason).toBe("disabled");
    expect((await boss.mutate("admin.makeLink", { id, kind: "sign_in" })).error.code).toBe(
      "CONFLICT",
    );
    await boss.mutate("admin.enableUser", { id });
    expect(await query("auth.me")).toBeNull();
    expect(await signIn(KIM)).toEqual({ status: "signed_in" });
  });

  test.each([
    ["deleteUser", {}],
    ["disableUser", {}],
    ["updateUser", { role: "user" }],
  ])("%s spares the last admin, and ends the links that another made", async (name, rest) => {
    const other = await join(KIM, "admin");
    const link = await other.mutate("admin.makeLink", { id: boss.id, kind: "sign_in" });
    await other.mutate("admin.invite", { email: "friend@example.com", role: "admin" });
    expect(await boss.mutate(`admin.${name}`, { id: other.id, ...rest })).toBeNull();
    expect((await other.query("admin.users")).error).toBeDefined();
    expect((await redeem(link)).error.reason).toBe("dead_link");
    expect(await boss.query("admin.invitations")).toEqual([]);

    const { error } = await boss.mutate(`admin.${name}`, { id: boss.id, ...rest });
    expect(error.message).toMatch(/only admin/);
    expect(await log()).toHaveLength(3);
  });

  test("two admins who delete each other at once leave one", async () => {
    const other = await join(KIM, "admin");
    const answers = await Promise.all([
      boss.mutate("admin.deleteUser", { id: other.id }),
      other.mutate("admin.deleteUser", { id: boss.id }),
    ]);
    expect(answers.filter(Boolean)).toHaveLength(1);
    expect(answers.find(Boolean).error.httpStatus).toBeLessThan(500);
    expect(await database.db.$count(users)).toBe(1);
  });

  test("a sign-in link works once, for an hour, and still asks for a second factor", async () => {
    const { id, query } = await join(KIM);
    const makeLink = () => boss.mutate("admin.makeLink", { id, kind: "sign_in" });
    await addFactor(id);
    const link = await makeLink();
    expect((await redeem(link)).status).toBe("second_factor");
    expect((await redeem(link)).error.reason).toBe("dead_link");

    await boss.mutate("admin.resetFactors", { id });
    expect(await query("auth.me")).toBeNull();
    expect((await redeem(await makeLink())).status).toBe("signed_in");
    const late = await makeLink();
    wait(61);
    expect((await redeem(late)).error.reason).toBe("dead_link");
  });

  test("what lets someone in needs a recent sign-in, and shutting them out does not", async () => {
    const { id } = await join(KIM);
    wait(11);
    const input = { id, email: "new@example.com", kind: "sign_in" };
    const names = "createUser updateUser enableUser deleteUser resetFactors makeLink invite";
    for (const name of names.split(" ")) {
      expect((await boss.mutate(`admin.${name}`, input)).error.reason).toBe("reauthenticate");
    }
    expect(await boss.mutate("admin.disableUser", { id })).toBeNull();
    await boss.mutate("auth.reauthenticate", { password: PASSWORD });
    expect(await boss.mutate("admin.deleteUser", { id })).toBeNull();
  });

  test("the log holds no secret, and outlives the account", async () => {
    const { id } = await join(KIM);
    const link = await boss.mutate("admin.makeLink", { id, kind: "password" });
    const reset = { email: KIM, password: NEW_PASSWORD, resetFactors: true };
    await api.services.admin.operator.resetPassword(reset);
    await boss.mutate("admin.deleteUser", { id });
    expect(await log()).toEqual([
      `${BOSS}: user.delete ${KIM}`,
      `the command line: user.set-password ${KIM}`,
      `the command line: user.reset-factors ${KIM}`,
      `${BOSS}: link.password ${KIM}`,
    ]);
    const stored = JSON.stringify(await database.client`select * from audit_log`);
    expect(stored).not.toMatch(new RegExp(`${tokenOf(link)}|${NEW_PASSWORD}|argon2`));
  });

  test("a change that cannot be logged does not happen", async () => {
    const kim = await join(KIM);
    const nobody = { id: crypto.randomUUID(), label: "Not an account" };
    await expect(api.services.admin.users.disable(nobody, kim.id)).rejects.toThrow("audit_log");
    expect(await kim.query("auth.me")).toMatchObject({ email: KIM });
  });

  test("the first admin's link lasts half an hour, and only while there is no admin", async () => {
    const { operator } = api.services.admin;
    const credentials = { email: KIM, password: PASSWORD };
    expect(await operator.firstAdminLink()).toBeNull();
    await database.db.delete(users);
    const late = await operator.firstAdminLink();
    wait(31);
    expect((await redeem(late, credentials)).error.reason).toBe("dead_link");
    const overtaken = await operator.firstAdminLink();
    await operator.createAdmin({ email: BOSS });
    expect((await redeem(overtaken, credentials)).error.reason).toBe("dead_link");
  });

  test("two first admin's links used at once make one account, which is logged", async () => {
    const { operator } = api.services.admin;
    await database.db.delete(users);
    const links = [await operator.firstAdminLink(), await operator.firstAdminLink()];
    const answers = await Promise.all(
      [BOSS, KIM].map((email, at) => redeem(links[at], { email, password: PASSWORD })),
    );
    expect(answers.map((it) => it.status ?? it.error.reason).sort()).toEqual([
      "dead_link",
      "signed_in",
    ]);
    expect(await database.db.select().from(users)).toMatchObject([{ role: "admin" }]);
    const logged = await database.client`select action from audit_log`;
    expect([...logged]).toEqual([{ action: "user.first-admin" }]);
  });

  test("deleting an account ends an invitation that it never used", async () => {
    const link = await boss.mutate("admin.invite", { email: KIM, role: "admin" });
    await boss.mutate("admin.deleteUser", { id: (await join(KIM)).id });
    expect((await redeem(link, { password: PASSWORD })).error?.reason).toBe("dead_link");
  });

  test("the owner hears that an admin reset their second factors", async () => {
    const sent = [];
    await start({ mailer: { send: async (mail) => void sent.push(mail) } });
    const { id } = await join(KIM);
    await addFactor(id);
    await boss.mutate("admin.resetFactors", { id });
    await api.services.authKit.notify.settled();
    expect(sent).toMatchObject([{ to: KIM, text: expect.stringContaining("second factors") }]);
  });
});
