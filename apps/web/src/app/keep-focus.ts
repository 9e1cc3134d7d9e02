/**
 * A control that goes, or is disabled, while it has the focus would leave it on the body, and the keyboard at the top
 * of the page. The nearest part of the page that stays takes it instead.
 */
export function keepFocus(): void {
  /** The element with the focus, and what lies around it, innermost first. */
  let held: HTMLElement[] = [];
  const isUsable = (element: HTMLElement): boolean =>
    element.isConnected && !element.matches(":disabled") && element.checkVisibility();

  function recover(): void {
    const [lost, ...around] = held;
    const isAstray = document.activeElement === document.body || document.activeElement === lost;
    if (!lost || !isAstray || !document.hasFocus()) return;
    if (isUsable(lost)) {
      // The operator clicked on nothing.
      if (document.activeElement !== lost) held = [];
      return;
    }
    const heir = around.find((element) => element !== document.body && isUsable(element));
    if (heir && !heir.hasAttribute("tabindex")) {
      heir.tabIndex = -1;
      heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
    }
    heir?.focus({ preventScroll: true });
  }

  addEventListener("focusin", (event) => {
    held = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  // Later than what a component does for its own focus.
  const soon = (): void => void setTimeout(recover);
  addEventListener("focusout", soon);
  const isGone = (): boolean => held[0] !== undefined && (!held[0].isConnected || held[0].matches(":disabled"));
  new MutationObserver(() => isGone() && soon()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
