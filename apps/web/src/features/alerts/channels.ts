import type { AlertChannel } from "@flights/core/alerts/alert";
import { Mail, MessageSquare, Webhook } from "lucide-react";
import { type ApiOutputs, trpc } from "../../shared/api/trpc";
import { useHydrated } from "../../ui/use-hydrated";

export type Channel = AlertChannel["channel"];
export type AlertOptions = ApiOutputs["alerts"]["options"];

export const CHANNELS = {
  email: { name: "E-mail", icon: Mail, field: "email" },
  sms: { name: "Text message", icon: MessageSquare, field: "phone" },
  webhook: { name: "Webhook", icon: Webhook, field: "webhookUrl" },
} as const;

/** What this site can check and send. */
export function useAlertOptions(): { data?: AlertOptions; error: unknown; refetch: () => unknown } {
  return trpc.alerts.options.useQuery(undefined, { enabled: useHydrated() });
}

export function channelsSetUp(options: AlertOptions | undefined): Channel[] {
  return (["email", "sms", "webhook"] as const).filter((channel) => options?.channels[channel]);
}
