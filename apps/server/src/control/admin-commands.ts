import type { Operator } from "@flights/api/admin/operator";
import { linkSchema, type OneTimeLink } from "@flights/api/admin/schemas";
import { z } from "zod";
import { type Command, explainRefusal } from "./command";

const credentialsSchema = z.object({ email: z.string(), password: z.string().optional() });

function adminCommand<Input>(
  name: string,
  input: z.ZodType<Input>,
  act: (operator: Operator, input: Input) => Promise<OneTimeLink | null>,
): Command<Input, OneTimeLink | null> {
  return {
    name,
    input,
    output: linkSchema.nullable(),
    migrates: true,
    async run(request, { server, services }): Promise<OneTimeLink | null> {
      const { admin, authKit } = await services();
      const link = await act(admin.operator, request).catch(explainRefusal);
      // A server sends notices in its own time, but a command is about to close the database.
      if (!server) await authKit.notify.settled();
      return link;
    },
  };
}

export const CREATE_ADMIN = adminCommand("create-admin", credentialsSchema, (operator, input) =>
  operator.createAdmin(input),
);

export const RESET_PASSWORD = adminCommand(
  "reset-password",
  credentialsSchema.extend({ resetFactors: z.boolean() }),
  (operator, input) => operator.resetPassword(input),
);
