import { formatMoney } from "@flights/core/format/money";
import type { BookingTip } from "@flights/core/oracle/answers";
import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { useMoney } from "../../shared/currency/use-money";
import { OutboundLink } from "../../shared/links/outbound-link";

export function BookingTips({ tips }: { tips: BookingTip[] }): ReactNode {
  const { format } = useMoney();
  if (tips.length === 0) return null;
  return (
    <ul
      aria-label="Tips"
      className="flex gap-x-6 gap-y-3 rounded-field bg-page p-4 max-lg:flex-col"
    >
      {tips.map(({ text, amount, source, url }) => (
        <li key={text} className="flex flex-1 gap-2.5">
          <Lightbulb size={16} className="mt-0.5 shrink-0 text-primary" />
          <div>
            <p>{amount ? text.replace(formatMoney(amount), () => format(amount)) : text}</p>
            <p className="mt-1 text-detail text-muted">
              {url ? (
                <OutboundLink href={url} className="whitespace-normal!">
                  {source}
                </OutboundLink>
              ) : (
                source
              )}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
