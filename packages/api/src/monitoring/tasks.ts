import type { Database } from "@flights/db/database";
import type { User } from "@flights/db/schema/users";
import { recogniseDataset } from "@flights/providers/bitre/columns";
import { MAX_CSV_BYTES, MAX_CSV_MB } from "@flights/providers/csv/read-csv";
import type { Mailer } from "@flights/providers/mail/mailer";
import { ProviderError } from "@flights/providers/provider-error";
import { createAudited, type Party, partyOf } from "../admin/audit";
import { describeImport } from "../bitre/describe-import";
import type { BitreService } from "../bitre/service";
import { RefusalError } from "../errors";

export interface TaskParts {
  db: Database;
  bitre: BitreService;
  mailer?: Mailer | null;
  siteUrl: string;
  now: () => Date;
}

export interface Tasks {
  /** Takes either of BITRE's files, and says what changed. */
  importBitre(actor: Party, file: ReadableStream<Uint8Array>): Promise<{ report: string[] }>;
  /** Goes straight to the mail server, to the admin's own address, and is not tried again. */
  sendTestMail(admin: User): Promise<{ to: string }>;
}

const NOT_BITRE =
  "This is not BITRE's fares or on-time file, saved as CSV with its header row. Nothing was imported.";

function badFile(problem: string): RefusalError {
  return new RefusalError("BAD_REQUEST", problem, { field: "file" });
}

async function readUpload(file: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of file) {
    bytes += piece.byteLength;
    if (bytes > MAX_CSV_BYTES) {
      throw badFile(`A file may be at most ${MAX_CSV_MB} MB.`);
    }
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function adviceFor({ reason }: ProviderError): string {
  return reason === "provider_error"
    ? "The mail server refused it: check the login in SMTP_URL, and MAIL_FROM."
    : "The mail server could not be reached: check the host and port in SMTP_URL.";
}

export function createTasks({ db, bitre, mailer, siteUrl, now }: TaskParts): Tasks {
  const audited = createAudited(db, now);
  return {
    async importBitre(actor, file): ReturnType<Tasks["importBitre"]> {
      const bytes = await readUpload(file);
      const dataset = recogniseDataset(bytes);
      if (!dataset) throw badFile(NOT_BITRE);
      const report = describeImport(await bitre.import(dataset, bytes));
      const target = { id: null, label: `BITRE's ${dataset} file` };
      await audited(actor, ({ record }) => record("sheet.import", target, report[0]));
      return { report };
    },

    async sendTestMail(admin): ReturnType<Tasks["sendTestMail"]> {
      const { email: to } = admin;
      if (!mailer) throw new RefusalError("CONFLICT", "This site sends no e-mail. Set SMTP_URL.");
      if (!to) throw new RefusalError("CONFLICT", "Add an e-mail address to your account first.");
      const self = partyOf(admin);
      await audited(self, ({ record }) => record("mail.test", self));
      const text = `You asked ${siteUrl} for a test e-mail. Its mail settings work.`;
      await mailer.send({ to, subject: "A test from Flights", text }).catch((error: unknown) => {
        if (!(error instanceof ProviderError)) throw error;
        throw new RefusalError("BAD_GATEWAY", `${error.message}. ${adviceFor(error)}`);
      });
      return { to };
    },
  };
}
