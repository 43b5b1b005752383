import { FlightsRoute, prefetchFlights } from "./flights-route";
import { GUIDE_ROUTES } from "./guide-routes";
import { lazyPage } from "./lazy-page";
import type { PageRoute } from "./page-route";

const ADMIN_PATHS = ["/admin/:section?", "/ai-monitoring", "/seo-dashboard"];
const AdminPage = lazyPage("admin-page", async () => (await import("./admin-page")).AdminPage);

const prefetchPractices: PageRoute["prefetch"] = ({ api }) => api.site.practices.prefetch();

/** Every page of the site. The first whose path matches is shown. */
export const PAGES: PageRoute[] = [
  { path: "/", component: FlightsRoute, prefetch: prefetchFlights },
  ...GUIDE_ROUTES,
  {
    path: "/packages",
    component: lazyPage(
      "packages-page",
      async () => (await import("./packages-page")).PackagesPage,
    ),
    prefetch: async (request) => (await import("./packages-page")).prefetchPackages(request),
  },
  {
    path: "/hotels",
    component: lazyPage("hotels-page", async () => (await import("./hotels-page")).HotelsPage),
    prefetch: async (request) => (await import("./hotels-page")).prefetchHotels(request),
  },
  {
    path: "/blog",
    component: lazyPage("blog-page", async () => (await import("./blog-page")).BlogPage),
  },
  {
    path: "/blog/:slug",
    component: lazyPage("article-page", async () => (await import("./article-page")).loadPage()),
    prefetch: async (request) => (await import("./article-page")).prefetchArticle(request),
  },
  {
    path: "/routes",
    component: lazyPage("routes-page", async () => (await import("./routes-page")).RoutesPage),
    prefetch: ({ api }) => api.places.routes.prefetch(),
  },
  {
    path: "/routes/:slug",
    component: lazyPage("route-page", async () => (await import("./route-page")).RoutePage),
    prefetch: async (request) => (await import("./route-page")).prefetchRoute(request),
  },
  {
    path: "/airports",
    component: lazyPage(
      "airports-page",
      async () => (await import("./airports-page")).AirportsPage,
    ),
    prefetch: ({ api }) => api.places.airports.prefetch(),
  },
  {
    path: "/airports/:slug",
    component: lazyPage("airport-page", async () => (await import("./airport-page")).AirportPage),
    prefetch: async (request) => (await import("./airport-page")).prefetchAirport(request),
  },
  {
    path: "/long-haul",
    component: lazyPage(
      "long-haul-page",
      async () => (await import("./long-haul-page")).LongHaulPage,
    ),
    prefetch: async (request) => (await import("./long-haul-page")).prefetchLongHaul(request),
  },
  {
    path: "/insurance",
    component: lazyPage(
      "insurance-page",
      async () => (await import("./insurance-page")).InsurancePage,
    ),
    prefetch: ({ api }) => api.insurers.figures.prefetch(),
  },
  {
    path: "/esim",
    component: lazyPage("esim-page", async () => (await import("./esim-page")).EsimPage),
  },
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
  {
    path: "/about",
    component: lazyPage("about-page", async () => (await import("./about-page")).AboutPage),
    prefetch: prefetchPractices,
  },
  {
    path: "/faq",
    component: lazyPage("faq-page", async () => (await import("./faq-page")).FaqPage),
    prefetch: prefetchPractices,
  },
  {
    path: "/privacy",
    component: lazyPage("privacy-page", async () => (await import("./privacy-page")).PrivacyPage),
    prefetch: prefetchPractices,
  },
  {
    path: "/terms",
    component: lazyPage("terms-page", async () => (await import("./terms-page")).TermsPage),
    prefetch: prefetchPractices,
  },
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
  ...ADMIN_PATHS.map((path) => ({ path, component: AdminPage })),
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
