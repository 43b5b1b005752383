import type { OneTimeLink } from "@flights/api/admin/schemas";
import { emailSchema } from "@flights/core/accounts/address";
import { type ArgsDef, defineCommand, type SubCommandsDef } from "citty";
import { CREATE_ADMIN, RESET_PASSWORD } from "../control/admin-commands";
import { requireDatabase, runCommand } from "../control/run-command";
import { readSettings } from "../settings";
import { StartError } from "../start-error";
import { toMinute } from "../status/describe-status";
import { explainFailure } from "./explain-failure";
import { readPassword } from "./read-password";

const CREATE_ARGS = {
  email: { type: "string", description: "The account's e-mail address" },
  link: { type: "boolean", description: "Print a one-time link, and ask for no password" },
} satisfies ArgsDef;

const RESET_ARGS = {
  ...CREATE_ARGS,
  "reset-factors": { type: "boolean", description: "Also remove its second factors" },
} satisfies ArgsDef;

/** A stray argument is not repeated, since it may be a password. */
function refuseStrays(known: ArgsDef, rawArgs: string[], positionals: string[]): void {
  const names = Object.keys(known).map((name) => `--${name}`);
  const flags = rawArgs.filter((arg) => arg.startsWith("-")).map((arg) => arg.replace(/=.*/s, ""));
  if (positionals.length === 0 && flags.every((flag) => names.includes(flag))) return;
  throw new StartError(
    `This command takes only ${names.join(", ")}. A password is typed at the prompt or piped in.`,
  );
}

function parseEmail(typed: string | undefined): string {
  const { data: email } = emailSchema.safeParse(typed);
  if (email) return email;
  throw new StartError("Give an e-mail address, as in --email name@example.com.");
}

/** The link alone goes to standard output, for a script to take. */
function announce(news: string, link: OneTimeLink | null): void {
  if (!link) return void process.stderr.write(`${news}\n`);
  const until = toMinute(new Date(link.expiresAt));
  process.stderr.write(
    `${news}\nThis link sets the password. It works once, until ${until} UTC:\n`,
  );
  process.stdout.write(`${link.url}\n`);
}

const create = defineCommand({
  meta: { name: "create", description: "Make an admin account" },
  args: CREATE_ARGS,
  run: ({ args, rawArgs }) =>
    explainFailure(async () => {
      refuseStrays(CREATE_ARGS, rawArgs, args._);
      const settings = readSettings(process.env);
      const email = parseEmail(args.email);
      const password = args.link ? undefined : await readPassword();
      const link = await runCommand(settings, CREATE_ADMIN, { email, password });
      announce(`${email} is now an admin.`, link);
    }),
});

const resetPassword = defineCommand({
  meta: { name: "reset-password", description: "Give any account a new password, with no mail" },
  args: RESET_ARGS,
  run: ({ args, rawArgs }) =>
    explainFailure(async () => {
      refuseStrays(RESET_ARGS, rawArgs, args._);
      const settings = readSettings(process.env);
      const email = parseEmail(args.email);
      requireDatabase(settings);
      const resetFactors = args["reset-factors"] ?? false;
      const password = args.link ? undefined : await readPassword();
      const link = await runCommand(settings, RESET_PASSWORD, { email, password, resetFactors });
      const news = link
        ? `The old password of ${email} works until a new one is set.`
        : `${email} has a new password, and is signed out everywhere.`;
      announce(resetFactors ? `${news} Its second factors are removed.` : news, link);
    }),
});

export const ADMIN_COMMANDS: SubCommandsDef = {
  create,
  "reset-password": resetPassword,
};
