import { useLayoutEffect, useRef } from "preact/hooks";

/** Keys for a whole view. Fields keep their own. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isFields = target.matches("textarea") || (target.matches("input, select") && event.key.startsWith("Arrow"));
      if (!isFields && !event.altKey) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Ctrl or Command with a letter, whatever Caps Lock and Shift make of it. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey ? event.key.toLowerCase() : undefined;
}

/** When the focused control goes away, the focus goes to the view's main control, the one marked `data-lead`. */
export function keepFocus(): void {
  let focused: Element | undefined;
  addEventListener("focusin", (event) => {
    focused = event.target as Element;
  });
  new MutationObserver(() => {
    const main = document.querySelector("main");
    const hasGone = focused && !focused.isConnected && document.activeElement === document.body;
    // A view that is still being fetched leaves the focus with its frame.
    if (hasGone || document.activeElement === main)
      (document.querySelector<HTMLElement>("[data-lead]") ?? main)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
