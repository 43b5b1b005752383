import { clsx } from "clsx";
import { type LucideIcon, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "../../ui/button";

interface ToolPanelProps {
  title: string;
  /** What its figures are for: the trip, and whether they are each or for everyone. */
  subtitle?: string;
  icon: LucideIcon;
  onClose: () => void;
  children: ReactNode;
}

/** The frame of a panel that opens among a search's results. */
export function ToolPanel(props: ToolPanelProps): ReactNode {
  const { title, subtitle, icon: Icon, onClose, children } = props;
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-4 rounded-card border bg-card p-4 md:p-6"
    >
      <header className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3">
        <span className={clsx("icon-tile", subtitle && "md:row-span-2")}>
          <Icon size={18} />
        </span>
        <h2 id={titleId} className="font-bold text-heading tracking-tight">
          {title}
        </h2>
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Close ${title}`}
          onClick={onClose}
          className={clsx("-mr-2", subtitle && "md:row-span-2")}
        >
          <X size={20} />
        </Button>
        {subtitle && (
          <p className="text-detail text-muted max-md:col-span-3 max-md:mt-1">{subtitle}</p>
        )}
      </header>
      {children}
    </section>
  );
}
