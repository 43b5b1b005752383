import { READ_EVIDENCE } from "../backtest/read-evidence";
import { INSPECT_DATABASE } from "../doctor/inspect-database";
import { STATUS_COMMAND } from "../status/read-status";
import { CREATE_ADMIN, RESET_PASSWORD } from "./admin-commands";
import { BACK_UP } from "./backup-command";
import type { Command } from "./command";
import { IMPORT_BITRE } from "./import-command";
import { TABLE_COMMANDS } from "./table-commands";

/** All that a running server will do for the command line. */
export const COMMANDS: Command<unknown, unknown>[] = [
  STATUS_COMMAND,
  INSPECT_DATABASE,
  CREATE_ADMIN,
  RESET_PASSWORD,
  IMPORT_BITRE,
  ...Object.values(TABLE_COMMANDS),
  BACK_UP,
  READ_EVIDENCE,
];
