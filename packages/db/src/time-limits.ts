/**
 * Lifts a server's time limits for one transaction. Hosted ones set them with requests in mind,
 * and a migration, a backup or a restore takes as long as the data needs.
 */
export const NO_TIME_LIMITS = `
  select set_config(name, '0', true) from pg_settings
  where name in ('statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`;
