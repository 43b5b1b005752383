import type { Guide } from "@flights/core/assistant/guide";
import type { AdviceSource } from "@flights/providers/advice-source";
import type { BitreSource } from "@flights/providers/bitre/bitre-source";
import type { FareProvider } from "@flights/providers/fare-provider";
import type { IdentityProvider } from "@flights/providers/oidc/identity-provider";
import type { RateSource } from "@flights/providers/rate-source";
import type { SeatProvider } from "@flights/providers/seat-provider";
import type { AssistantOptions } from "../assistant/service";
import type { AuthOptions } from "../auth/kit";
import type { BackupOptions } from "../backups/service";
import type { DeliveryOptions } from "../delivery/service";
import type { DemoInbox } from "../demo/inbox";
import type { HotelOptions } from "../hotels/service";
import type { SeatAudience } from "../seats/audience";
import type { SocialLink } from "../site/social-links";

export interface ServiceOptions
  extends AssistantOptions,
    AuthOptions,
    HotelOptions,
    DeliveryOptions {
  backups?: BackupOptions["backups"];
  /** With none, `search.flights` answers "unavailable". */
  fareProviders: FareProvider[];
  /** With none, the rates already held stay in use. */
  rateSource: RateSource | null;
  /** With none, BITRE's figures come only from files. */
  bitreSource?: BitreSource;
  /** With none, the copy already held stays in use. */
  adviceSource?: AdviceSource;
  /** With none, the `seats` procedures answer "off". */
  seatProvider: SeatProvider | null;
  seatAudience: SeatAudience;
  /** With none, there is no single sign-on. */
  identityProvider?: IdentityProvider | null;
  /** 0 turns the cache off. */
  fareCacheSeconds: number;
  /** Lowered by tests. */
  pollSeconds?: number;
  demo: boolean;
  demoInbox?: DemoInbox;
  operatorName?: string | null;
  contactEmail?: string | null;
  socialLinks?: SocialLink[];
  guides?: Guide[];
}
