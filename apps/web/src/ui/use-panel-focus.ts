import { useRef } from "react";

interface FocusHandlers {
  onOpenAutoFocus: (event: Event) => void;
  onCloseAutoFocus: (event: Event) => void;
}

/** What has focus now and, in case that goes, the part of the page that it is in. */
function waysBack(): HTMLElement[] {
  const opener = typeof document === "undefined" ? null : document.activeElement;
  if (!opener || opener === document.body) return [];
  return [opener, opener.parentElement?.closest('[tabindex="-1"]')].filter(
    (element) => element instanceof HTMLElement,
  );
}

/** A panel that replaced another has no opener left, and goes back to where that one would have. */
let waysOfLastPanel: HTMLElement[] = [];

/**
 * Focus handling for a panel that has no Radix trigger. Opening goes to the element marked
 * `data-autofocus`, if there is one, and closing goes back to whatever had focus before.
 */
export function usePanelFocus(): FocusHandlers {
  // Radix skips `onOpenAutoFocus` where a field in the panel has already taken focus.
  const ways = useRef(waysBack());
  return {
    onOpenAutoFocus: (event) => {
      ways.current = waysBack();
      const panel = event.target instanceof Element ? event.target : undefined;
      const first = panel?.querySelector<HTMLElement>("[data-autofocus]");
      if (!first) return;
      // Radix would select a field's text, and the next key would replace what was already typed.
      event.preventDefault();
      first.focus({ preventScroll: true });
      if (first instanceof HTMLInputElement) {
        first.setSelectionRange(first.value.length, first.value.length);
      }
    },
    onCloseAutoFocus: (event) => {
      event.preventDefault();
      const way = [...ways.current, ...waysOfLastPanel].find(({ isConnected }) => isConnected);
      waysOfLastPanel = ways.current;
      if (document.activeElement === document.body) way?.focus({ preventScroll: true });
    },
  };
}
