import { afterAll, beforeAll, describe } from "bun:test";
import type { OpenDatabase } from "@flights/db/database";
import { testDatabases } from "@flights/db/testing";

/** A suite for each test database. `database` is empty until the suite's hooks and tests run. */
export function describeOnDatabases(title: string, define: (database: OpenDatabase) => void): void {
  describe.each(testDatabases())("on the $name database", ({ open }) => {
    const database = {} as OpenDatabase;
    beforeAll(async () => {
      Object.assign(database, await open());
    }, 60_000);
    afterAll(() => database.close());
    // Nested, so that the suite's own hooks run while the database is open.
    describe(title, () => define(database));
  });
}
