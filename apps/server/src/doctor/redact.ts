import { unescape as decodeLeniently } from "node:querystring";
import { type Environment, SETTING_NAMES } from "../settings";

const SECRET_NAME = /_(KEY|TOKEN|SECRET|SID)$/;

/** Its password, and whatever in its query is long enough to be a key. */
function secretsInAddress(address: string): string[] {
  const password = /^\w+:\/\/[^:/]*:(.+)@/.exec(address)?.[1];
  const queried = address.match(/(?<=[?&][^=&]+=)[^&]{12,}|(?<=password=)[^&]+/g) ?? [];
  return [password ?? [], queried].flat();
}

/** Hides every secret setting, as written and as it travels in an address. */
export function createRedactor(environment: Environment): (text: string) => string {
  const secrets = SETTING_NAMES.flatMap((name) => {
    const value = environment[name]?.trim();
    if (!value) return [];
    return SECRET_NAME.test(name) ? value : secretsInAddress(value);
  })
    .flatMap((secret) => [secret, decodeLeniently(secret), encodeURIComponent(secret)])
    // One secret may be part of another.
    .sort((a, b) => b.length - a.length);
  if (secrets.length === 0) return (text) => text;
  const anySecret = new RegExp(secrets.map(RegExp.escape).join("|"), "g");
  return (text) => text.replace(anySecret, "[hidden]");
}
