import { type AccountService, createAccountService } from "../account/service";
import { type AdminService, createAdminService } from "../admin/service";
import type { AuthKit } from "../auth/kit";
import { type SignInMethods, signInMethods } from "../auth/methods";
import { createFactorsService, type FactorsService } from "../factors/service";
import { createSsoService, type SsoService } from "../sso/service";
import type { Foundation } from "./foundation";

/** Who someone is, and what they may do. */
export interface AccountServices {
  authKit: AuthKit;
  signInMethods: SignInMethods;
  factors: FactorsService;
  sso: SsoService;
  account: AccountService;
  admin: AdminService;
}

export function assembleAccountServices(base: Foundation): AccountServices {
  return {
    authKit: base.kit,
    signInMethods: signInMethods(base.kit, base),
    factors: createFactorsService(base),
    sso: createSsoService({ ...base, provider: base.identityProvider ?? null }),
    account: createAccountService(base),
    admin: createAdminService(base),
  };
}
