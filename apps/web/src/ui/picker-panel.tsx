import { clsx } from "clsx";
import { Popover } from "radix-ui";
import type { ReactNode, RefObject } from "react";
import { Drawer } from "./drawer";
import { useIsPhone } from "./use-media-query";
import { usePanelFocus } from "./use-panel-focus";

export interface PickerPanelProps {
  title: string;
  /** The field that opened the panel. */
  anchor: RefObject<HTMLButtonElement | null>;
  onClose: () => void;
}

interface PanelLook {
  /** The popover's size and padding. */
  className: string;
  /** Whether the drawer fills the screen. */
  tall?: boolean;
  children: ReactNode;
}

/** A popover beside a field, or a drawer on phones. It is open for as long as it is rendered. */
export function PickerPanel(props: PickerPanelProps & PanelLook): ReactNode {
  const { title, anchor, onClose, className, tall, children } = props;
  const panelFocus = usePanelFocus();
  if (useIsPhone()) {
    return (
      <Drawer open onOpenChange={(open) => open || onClose()} title={title} tall={tall}>
        {children}
      </Drawer>
    );
  }
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor} />
      <Popover.Portal>
        <Popover.Content
          {...panelFocus}
          aria-label={title}
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className={clsx(
            "z-50 max-h-(--radix-popover-content-available-height) max-w-[calc(100vw-24px)] overflow-y-auto rounded-card border bg-card shadow-float outline-none dark:border-field/70 motion-safe:animate-fade-in",
            className,
          )}
          onInteractOutside={(event) => {
            // The field's own click closes the panel; closing it first would have the click reopen it.
            if (event.target instanceof Node && anchor.current?.contains(event.target)) {
              event.preventDefault();
            }
          }}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
