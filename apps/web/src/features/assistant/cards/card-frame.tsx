import { describeParty } from "@flights/core/trip/party";
import { ArrowRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { describeTrip, type PricedTrip } from "../../../shared/prices/priced-trip";
import { buttonClass } from "../../../ui/button";

interface CardFrameProps {
  icon: LucideIcon;
  title: string;
  subtitle?: string;
  /** The page with the whole answer, and the words of the link to it. */
  href: string;
  action: string;
  /** Small print beside the link. */
  note?: ReactNode;
  children: ReactNode;
}

export const ROW = "border-t px-4 py-3";

export function describeSubject(subject: PricedTrip): string {
  return `${describeTrip(subject)} · ${describeParty(subject.trip)}`;
}

export function CardFrame(props: CardFrameProps): ReactNode {
  const { icon: Icon, title, subtitle, href, action, note, children } = props;
  return (
    <article
      aria-label={title}
      className="wrap-break-word overflow-hidden rounded-card border bg-card"
    >
      <header className="flex items-center gap-3 px-4 py-3">
        <span className="icon-tile">
          <Icon size={18} />
        </span>
        <div className="min-w-0">
          <h3 className="font-semibold text-base">{title}</h3>
          {subtitle && <p className="text-detail text-muted">{subtitle}</p>}
        </div>
      </header>
      {children}
      <footer
        className={`${ROW} flex items-center justify-between gap-x-4 gap-y-2 max-md:flex-wrap`}
      >
        <p className="text-detail text-muted">{note}</p>
        <Link href={href} className={buttonClass({ variant: "outline", size: "sm" })}>
          {action} <ArrowRight size={14} />
        </Link>
      </footer>
    </article>
  );
}
