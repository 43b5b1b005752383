import { SESSION_DAYS } from "@flights/db/session-store";
import { COOKIE_NAME as GUEST_COOKIE, COOKIE_SECONDS as GUEST_SECONDS } from "../alerts/owners";
import type { ServiceOptions } from "../assembly/options";
import { COOKIE_NAME as SESSION_COOKIE } from "../auth/sessions";
import { COOKIE_NAME as SSO_COOKIE, LIFE_SECONDS as SSO_SECONDS } from "../sso/attempts";

export interface CookieSet {
  name: string;
  purpose: string;
  lasts: string;
}

/** Every cookie that this install can set, for the privacy policy. */
export function cookiesSet({ identityProvider }: ServiceOptions): CookieSet[] {
  const singleSignOn = {
    name: SSO_COOKIE,
    purpose: "Ties a visit to the sign-in provider to this browser.",
    lasts: `${SSO_SECONDS / 60} minutes`,
  };
  return [
    {
      name: SESSION_COOKIE,
      purpose: "Keeps you signed in. Set when you sign in.",
      lasts: `${SESSION_DAYS} days, renewed by use`,
    },
    {
      name: GUEST_COOKIE,
      purpose: "Finds your alerts again. Set when you make one without an account.",
      lasts: `${GUEST_SECONDS / 86_400} days, renewed by use`,
    },
    ...(identityProvider ? [singleSignOn] : []),
  ];
}
