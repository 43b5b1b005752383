import { ABOUT_ROUTES } from "./about-routes";
import { ADMIN_ROUTES } from "./admin-routes";
import { BLOG_ROUTES } from "./blog-routes";
import { FlightsRoute, prefetchFlights } from "./flights-route";
import { GUIDE_ROUTES } from "./guide-routes";
import { lazyPage } from "./lazy-page";
import type { PageRoute } from "./page-route";
import { PLACE_ROUTES } from "./place-routes";
import { PREPARATION_ROUTES } from "./preparation-routes";
import { STAY_ROUTES } from "./stay-routes";

/** Every page of the site. The first whose path matches is shown. */
export const PAGES: PageRoute[] = [
  { path: "/", component: FlightsRoute, prefetch: prefetchFlights },
  ...GUIDE_ROUTES,
  ...STAY_ROUTES,
  ...BLOG_ROUTES,
  ...PLACE_ROUTES,
  ...PREPARATION_ROUTES,
  {
    path: "/rewards/explore",
    component: lazyPage("explore-page", async () => (await import("./explore-page")).ExplorePage),
    prefetch: async (request) => (await import("./explore-page")).prefetchExplore(request),
  },
  {
    path: "/rewards/tools",
    component: lazyPage("tools-page", async () => (await import("./tools-page")).ToolsPage),
    prefetch: async (request) => (await import("./tools-page")).prefetchTools(request),
  },
  {
    path: "/travel-advisories",
    component: lazyPage(
      "travel-advisories-page",
      async () => (await import("./travel-advisories-page")).TravelAdvisoriesPage,
    ),
    prefetch: async (request) =>
      (await import("./travel-advisories-page")).prefetchAdvisories(request),
  },
  ...ABOUT_ROUTES,
  {
    path: "/alerts",
    component: lazyPage("alerts-page", async () => (await import("./alerts-page")).AlertsPage),
  },
  {
    path: "/alerts/manage",
    component: lazyPage(
      "manage-alert-page",
      async () => (await import("./manage-alert-page")).ManageAlertPage,
    ),
  },
  {
    path: "/alerts/confirm",
    component: lazyPage(
      "confirm-address-page",
      async () => (await import("./confirm-address-page")).ConfirmAddressPage,
    ),
  },
  {
    path: "/shop",
    component: lazyPage("shop-page", async () => (await import("./shop-page")).ShopPage),
    prefetch: async (request) => (await import("./shop-page")).prefetchShop(request),
  },
  ...ADMIN_ROUTES,
  {
    path: "/account",
    component: lazyPage("account-page", async () => (await import("./account-page")).AccountPage),
  },
  {
    path: "/auth",
    component: lazyPage("auth-page", async () => (await import("./auth-page")).AuthPage),
    prefetch: ({ api }) => api.auth.methods.prefetch(),
  },
  {
    path: "/newsletter/:action",
    component: lazyPage(
      "newsletter-page",
      async () => (await import("./newsletter-page")).NewsletterPage,
    ),
  },
  {
    path: "/demo/inbox",
    component: lazyPage(
      "demo-inbox-page",
      async () => (await import("./demo-inbox-page")).DemoInboxPage,
    ),
  },
  {
    // The router's own "*" misses a path with a line break in it.
    path: /^/,
    component: lazyPage(
      "not-found-page",
      async () => (await import("./not-found-page")).NotFoundPage,
    ),
  },
];
