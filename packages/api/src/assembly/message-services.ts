import { type AlertChecks, createAlertChecks } from "../alerts/checks/service";
import { type AlertsService, createAlertsService } from "../alerts/service";
import { createDeliveryService, type DeliveryService } from "../delivery/service";
import type { DemoInbox } from "../demo/inbox";
import { createFeedbackService, type FeedbackService } from "../feedback/service";
import { createNewsletterService, type NewsletterService } from "../newsletter/service";
import type { Foundation } from "./foundation";
import type { TripServices } from "./trip-services";

/** What is sent to travellers, and what they send back. */
export interface MessageServices {
  delivery: DeliveryService;
  alerts: AlertsService;
  alertChecks: AlertChecks;
  newsletter: NewsletterService;
  feedback: FeedbackService;
  demoInbox: DemoInbox | undefined;
}

export function assembleMessageServices(base: Foundation, trips: TripServices): MessageServices {
  const delivery = createDeliveryService(base);
  const parts = { ...base, ...trips, delivery };
  const alertChecks = createAlertChecks(parts);
  return {
    delivery,
    alerts: createAlertsService({ ...parts, checker: alertChecks }),
    alertChecks,
    newsletter: createNewsletterService(parts),
    feedback: createFeedbackService(base),
    demoInbox: base.demoInbox,
  };
}
