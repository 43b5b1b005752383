export type Level = "ok" | "warning" | "failed" | "off" | "skipped";

export interface Outcome {
  level: Level;
  /** In our own words, and never with a secret setting's value. */
  summary: string;
  /** Words from a driver or a service, which may repeat a secret. */
  detail?: string;
  fix?: string;
}

export interface Finding extends Outcome {
  name: string;
}

export interface Check {
  name: string;
  /** How the names of the settings that it depends on begin. */
  reads: string[];
  /** The time that it is given, if that is not the usual. */
  seconds?: number;
  /** One outcome goes under the check's own name. */
  run(): Promise<Outcome | Finding[]>;
}

export const ok = (summary: string): Outcome => ({ level: "ok", summary });

export const off = (summary: string): Outcome => ({ level: "off", summary });

export function warning(summary: string, fix: string, detail?: string): Outcome {
  return { level: "warning", summary, fix, detail };
}

export function failed(summary: string, fix: string, detail?: string): Outcome {
  return { level: "failed", summary, fix, detail };
}
