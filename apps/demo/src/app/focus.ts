/**
 * A browser drops the focus to the top of the page when its element is removed. This hands it back to
 * where it was before a notice took it, or else to the nearest part of the page that is left.
 */
export function keepFocus(): void {
  let heirs: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    const isAside = path[0].closest(".notice") && !heirs[0]?.closest(".notice");
    heirs = [path[0], ...heirs.slice(0, isAside ? 1 : 0), ...path.slice(1)];
  });
  new MutationObserver(() => {
    if (heirs[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const heir = heirs.find(
      (each) => each.isConnected && each.offsetHeight > 0 && each !== document.body,
    );
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heirs = [];
    heir?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
