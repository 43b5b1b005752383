import { join } from "node:path";
import { appRouter } from "@flights/api/router";
import type { Meta } from "@flights/api/trpc";
import type { AnyTRPCProcedure } from "@trpc/server";
import { z } from "zod";
import { BUILT_SITE } from "../../apps/server/src/built-site";
import { createApp } from "../../apps/server/src/http/app";
import { createLogger } from "../../apps/server/src/logger";
import { readSettings, SETTING_NAMES } from "../../apps/server/src/settings";
import { readOutputTypes } from "./output-types";
import { type Api, flatten, type Schema, type Shape } from "./shape";

const MAIN = join(import.meta.dir, "../../apps/server/src/main.ts");

function describeInput(parser: unknown): Shape {
  if (!(parser instanceof z.core.$ZodType)) return { input: "bytes" };
  const schema = z.toJSONSchema(parser, { io: "input", unrepresentable: "any" });
  return flatten("input", [schema], z.safeParse(parser, undefined).success);
}

async function describeProcedures(): Promise<Api> {
  const outputs = await readOutputTypes();
  const procedures = Object.entries(appRouter._def.procedures) as [string, unknown][];
  const described = procedures.map(([path, procedure]) => {
    const { type, meta, inputs } = (procedure as AnyTRPCProcedure)._def;
    const output = path.split(".").reduce((at, name) => at.properties?.[name] as Schema, outputs);
    const shape: Shape = { kind: type, access: (meta as Meta).access, input: "absent" };
    Object.assign(shape, ...inputs.map(describeInput), flatten("output", [output]));
    // A procedure that gives nothing has promised nothing.
    if (!shape.output) delete shape.output;
    return [`procedure ${path}`, shape];
  });
  return Object.fromEntries(described);
}

/** Read from `--help`, as an operator would. */
async function describeCommands(words: string[]): Promise<Api> {
  const env = { NO_COLOR: "1" };
  const help = await Bun.$`${process.execPath} ${MAIN} ${words} --help`.env(env).text();
  const usage = /^USAGE.*/m.exec(help)?.[0] ?? "";
  const shape: Shape = { input: "object" };
  for (const [index, argument] of (usage.match(/<\w+>|\[(?!OPTIONS)\w+\]/g) ?? []).entries()) {
    shape[`input.${index + 1}`] = argument.startsWith("<") ? "string" : "absent | string";
  }
  for (const [line, flag, value] of help.matchAll(/^\s+(?:-\w, )?(--[\w-]+)(=?).*/gm)) {
    const kind = value ? "string" : "boolean";
    shape[`input.${flag}`] = /\(required\)/i.test(line) ? kind : `absent | ${kind}`;
  }
  const below = /[\w-]+(\|[\w-]+)+/.exec(usage)?.[0].split("|") ?? [];
  const others = await Promise.all(below.map((word) => describeCommands([...words, word])));
  return Object.assign({ [["command flights", ...words].join(" ")]: shape }, ...others);
}

async function listPages(): Promise<string[]> {
  // Vite makes this module, and no page is drawn here.
  Bun.plugin({
    name: "globe",
    setup: (build) =>
      void build.module("virtual:globe", () => ({
        exports: { pins: [], size: 0, url: "" },
        loader: "object",
      })),
  });
  const { PAGES } = await import("../../apps/web/src/routes/pages");
  return PAGES.flatMap(({ path }) => (typeof path === "string" ? path : []));
}

async function describeAddresses(): Promise<Api> {
  const unused = (): never => {
    throw new Error("This app is only read, and never served");
  };
  const { routes } = createApp({
    settings: readSettings({}),
    site: BUILT_SITE,
    logger: createLogger("silent"),
    answerApi: unused,
    answerSso: unused,
    answerUnsubscribe: unused,
    followLink: unused,
    countCrawler: unused,
    pingDatabase: unused,
  });
  const addresses = [
    ...routes.map(({ method, path }) => `route ${method} ${path}`),
    ...(await listPages()).map((path) => `page ${path}`),
  ];
  return Object.fromEntries(addresses.map((address) => [address, {}]));
}

function describeSettings(): Api {
  const defaults: Record<string, unknown> = readSettings({});
  const described = SETTING_NAMES.map((name) => [
    `setting ${name}`,
    { default: JSON.stringify(defaults[name]) ?? "unset" },
  ]);
  return Object.fromEntries(described);
}

/** What the code declares. `populate` adds what only a running install shows. */
export async function describeApi(): Promise<Api> {
  const [procedures, commands] = await Promise.all([describeProcedures(), describeCommands([])]);
  return { ...procedures, ...commands, ...(await describeAddresses()), ...describeSettings() };
}
