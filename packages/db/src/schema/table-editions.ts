import { date, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { moment } from "../moment-column";

/** Reward tables and transfer ratios that the operator added. Who did so is in the audit log. */
export const tableEditions = pgTable(
  "table_editions",
  {
    tableId: text("table_id").notNull(),
    effectiveFrom: date("effective_from").notNull(),
    /** In the file's own versioned format, so that one reader serves both. */
    contents: jsonb("contents").notNull(),
    addedAt: moment("added_at").notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.effectiveFrom] })],
);
