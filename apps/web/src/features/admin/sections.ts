import type { ComponentType } from "react";
import { lazyComponent } from "../../ui/lazy-component";

export interface AdminSection {
  /** One outside `/admin` is also named in `routes/pages.ts`. */
  href: `/${string}`;
  label: string;
  component: ComponentType;
}

export const ADMIN_HOME = "/admin/monitoring";

/** The admin area's pages, in the order of its menu. An entry here is all that a new one needs. */
export const ADMIN_SECTIONS: AdminSection[] = [
  {
    href: ADMIN_HOME,
    label: "Monitoring",
    component: lazyComponent(
      async () => (await import("./monitoring/monitoring-section")).MonitoringSection,
    ),
  },
  {
    href: "/ai-monitoring",
    label: "Assistant",
    component: lazyComponent(
      async () => (await import("./monitoring/assistant-section")).AssistantSection,
    ),
  },
  {
    href: "/admin/users",
    label: "Users",
    component: lazyComponent(async () => (await import("./users/users-section")).UsersSection),
  },
  {
    href: "/seo-dashboard",
    label: "SEO",
    component: lazyComponent(async () => (await import("./seo/seo-section")).SeoSection),
  },
  {
    href: "/admin/deals",
    label: "Deals",
    component: lazyComponent(async () => (await import("./deals/deals-section")).DealsSection),
  },
  {
    href: "/admin/links",
    label: "Links",
    component: lazyComponent(async () => (await import("./links/links-section")).LinksSection),
  },
  {
    href: "/admin/shop",
    label: "Shop",
    component: lazyComponent(async () => (await import("./shop/shop-section")).ShopSection),
  },
  {
    href: "/admin/insurers",
    label: "Insurers",
    component: lazyComponent(
      async () => (await import("./insurers/insurers-section")).InsurersSection,
    ),
  },
  {
    href: "/admin/newsletter",
    label: "Newsletter",
    component: lazyComponent(
      async () => (await import("./newsletter/newsletter-section")).NewsletterSection,
    ),
  },
  {
    href: "/admin/feedback",
    label: "Feedback",
    component: lazyComponent(
      async () => (await import("./feedback/feedback-section")).FeedbackSection,
    ),
  },
  {
    href: "/admin/deliveries",
    label: "Deliveries",
    component: lazyComponent(
      async () => (await import("./deliveries/deliveries-section")).DeliveriesSection,
    ),
  },
  {
    href: "/admin/log",
    label: "Admin log",
    component: lazyComponent(async () => (await import("./log/admin-log")).AdminLog),
  },
];
