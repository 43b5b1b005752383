import type { Guide } from "@flights/core/assistant/guide";
import { type AdvisoriesService, createAdvisoriesService } from "../advisories/service";
import { type AssistantService, createAssistantService } from "../assistant/service";
import { createHomeService, type HomeService } from "../home/service";
import { createHotelsService, type HotelsService } from "../hotels/service";
import { createInsurersService, type InsurersService } from "../insurers/service";
import { createLinksService, type LinksService } from "../links/service";
import { createPlacesService, type PlacesService } from "../places/service";
import { createShopService, type ShopService } from "../shop/service";
import { describePractices, type Practices } from "../site/practices";
import type { SocialLink } from "../site/social-links";
import type { Foundation } from "./foundation";
import type { TripServices } from "./trip-services";

/** The pages around the search, and the assistant. */
export interface PageServices {
  home: HomeService;
  places: PlacesService;
  hotels: HotelsService;
  advisories: AdvisoriesService;
  insurers: InsurersService;
  links: LinksService;
  shop: ShopService;
  assistant: AssistantService;
  /** The site's own words, for the assistant to search. */
  guides: Guide[];
  practices: Practices;
  site: { demo: boolean; contactEmail: string | null; socialLinks: SocialLink[] };
}

export function assemblePageServices(base: Foundation, trips: TripServices): PageServices {
  return {
    home: createHomeService(base),
    places: createPlacesService({ ...base, ...trips }),
    hotels: createHotelsService(base),
    advisories: createAdvisoriesService(base),
    insurers: createInsurersService(base),
    links: createLinksService(base),
    shop: createShopService(base),
    assistant: createAssistantService(base),
    guides: base.guides ?? [],
    practices: describePractices(base),
    site: {
      demo: base.demo,
      contactEmail: base.contactEmail ?? null,
      socialLinks: base.socialLinks ?? [],
    },
  };
}
