import { appRouter } from "@flights/api/router";
import * as fc from "fast-check";
import type { z } from "zod";
import { damagedJson, toJson } from "./damage";
import { inputsFor } from "./inputs";
import type { Install } from "./install";
import { collectFaults, drawFor, runs } from "./runs";

export interface Procedure {
  path: string;
  type: "query" | "mutation" | "subscription";
  access: string;
  schemas: z.core.$ZodType[];
  takesFile: boolean;
}

interface Reply {
  status: number;
  data?: unknown;
  error?: { message: string; data: { code: string; field?: string; reason?: string } };
}

type Definition = Pick<Procedure, "type"> & { meta: { access: string }; inputs: object[] };

export const PROCEDURES: Procedure[] = Object.entries(appRouter._def.procedures).map(
  ([path, procedure]) => {
    const { type, meta, inputs } = (procedure as unknown as { _def: Definition })._def;
    const schemas = inputs.filter((input) => "_zod" in input) as Procedure["schemas"];
    return { path, type, access: meta.access, schemas, takesFile: schemas.length < inputs.length };
  },
);

const TRIES_TO_SUCCEED = 16;
const DRAWS_TO_PASS_VALIDATION = 100;
const RECALLED_FIELDS = /^(id|code|token|challenge|name|slug|owner|insurer|email|fallbackUrl)$/;

export async function call(
  siteUrl: string,
  { path, type, takesFile }: Pick<Procedure, "path" | "type"> & Partial<Procedure>,
  json: string,
  cookie = "",
): Promise<Reply> {
  const isWrite = type === "mutation";
  const query = isWrite || !json ? "" : `?input=${encodeURIComponent(json)}`;
  const hangUp = new AbortController();
  const response = await fetch(`${siteUrl}/api/trpc/${path}${query}`, {
    method: isWrite ? "POST" : "GET",
    headers: {
      cookie,
      "content-type": takesFile ? "application/octet-stream" : "application/json",
    },
    body: isWrite ? json : undefined,
    signal: hangUp.signal,
  });
  const { status, headers } = response;
  if (!headers.get("content-type")?.includes("json")) {
    await response.body?.getReader().read();
    hangUp.abort();
    return { status };
  }
  const { result, error } = await response.json();
  return { status, data: result?.data, error };
}

export function problemsWith({ status, error }: Reply): string[] {
  if (status >= 500 && status !== 502) return [`answered ${status}`];
  if (error?.data.code !== "BAD_REQUEST" || error.data.field || error.data.reason) return [];
  return [`named no field in "${error.message}"`];
}

/** A schema that throws is let through, for the server to show what comes of that. */
function isValid({ schemas }: Procedure, json: string): boolean {
  try {
    const input = json ? JSON.parse(json) : undefined;
    return schemas.every((schema) => !("issues" in schema["~standard"].validate(input)));
  } catch {
    return true;
  }
}

/** The ids, codes and tokens that each router has accepted or answered with. */
const remembered = new Map<string, unknown[]>();

function remember(scope: string, value: unknown, depth = 5): void {
  if (typeof value !== "object" || !value || depth === 0) return;
  for (const [field, inner] of Object.entries(value)) {
    remember(scope, inner, depth - 1);
    if (typeof inner !== "string" || !RECALLED_FIELDS.test(field)) continue;
    const key = `${scope} ${field}`;
    remembered.set(key, [...new Set([inner, ...(remembered.get(key) ?? [])])].slice(0, 8));
  }
}

export interface Outcome {
  faults: string[];
  /** Whether an input got past the guards and the schema. */
  reached: boolean;
  succeeded: boolean;
}

/** Calls a procedure with good inputs until one works, and then with damaged copies of that. */
export async function fuzzProcedure(install: Install, procedure: Procedure): Promise<Outcome> {
  const { path, access, schemas } = procedure;
  const router = path.slice(0, path.lastIndexOf("."));
  const mainRole = access === "admin" ? "admin" : "user";
  let scope = router;
  const draw = drawFor(path);
  const faults = collectFaults();
  const outcome = { reached: false, succeeded: false };

  const recall = (field: string): unknown[] =>
    field === "token"
      ? install.outside.mail.flatMap((text) => /token=([^\s&]+)/.exec(text)?.[1] ?? [])
      : (remembered.get(`${scope} ${field}`) ?? []);
  const inputs = fc
    .tuple(...schemas.map((schema) => inputsFor(schema, recall)))
    .map((parts) => toJson(parts.length > 1 ? Object.assign({}, ...parts) : parts[0]));

  async function drawValid(arbitrary: fc.Arbitrary<string>): Promise<string> {
    let json = await draw(arbitrary);
    for (let n = 0; n < DRAWS_TO_PASS_VALIDATION && !isValid(procedure, json); n++) {
      json = await draw(arbitrary);
    }
    return json;
  }

  for (const role of ["guest", "user", "admin"] as const) {
    let session = role === "guest" ? undefined : await install.signIn(role);
    scope = `${role} ${router}`;
    remember(scope, { owner: session?.id });
    const isLetIn = access === "public" || (access === "admin" ? role === "admin" : !!session);

    async function attempt(json: string): Promise<boolean> {
      const reply = await call(install.url, procedure, json, session?.cookie);
      faults.add([...problemsWith(reply), ...(await install.takeErrors())], `${role} ${json}`);
      const isSignedOut = reply.error?.data.reason === "signed_out";
      if (isSignedOut && role !== "guest") session = await install.signIn(role);
      outcome.reached ||= isLetIn && !isSignedOut && isValid(procedure, json);
      outcome.succeeded ||= reply.status === 200;
      if (reply.status === 200) remember(scope, [json && JSON.parse(json), reply.data]);
      return reply.status === 200;
    }

    const rounds = isLetIn && schemas.length > 0 ? runs(role === mainRole ? 1 : 0.2) : 0;
    if (rounds === 0) await attempt(await drawValid(inputs));
    for (let round = 0; round < rounds; round++) {
      let good = await drawValid(inputs);
      for (let n = 1; !(await attempt(good)) && n < TRIES_TO_SUCCEED / (round + 1); n++) {
        good = await drawValid(inputs);
      }
      const damaged = damagedJson(good ? JSON.parse(good) : {}).map(({ text }) => text);
      for (const json of [
        await draw(damaged),
        await drawValid(damaged),
        await drawValid(damaged),
      ]) {
        await attempt(json);
      }
    }
  }
  return { ...outcome, faults: faults.list() };
}
