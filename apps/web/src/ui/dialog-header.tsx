import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

/** The top row of a dialog, drawer or sheet: its title, and the way out. */
export function DialogHeader({
  children,
  onClose,
}: {
  children: ReactNode;
  onClose: () => void;
}): ReactNode {
  return (
    <div className="wrap-anywhere flex shrink-0 items-center justify-between gap-3 font-bold text-heading tracking-tight">
      {children}
      <Button variant="ghost" size="icon" aria-label="Close" onClick={onClose} className="-mr-2">
        <X size={20} />
      </Button>
    </div>
  );
}
