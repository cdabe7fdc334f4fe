/** An element never takes the focus from its page. Here it is the whole screen, so the page hands the focus over. */
export function takeFocus(
  element: (HTMLElement & { readonly updateComplete: Promise<unknown> }) | null,
): void {
  void element?.updateComplete.then(() => element.focus({ preventScroll: true }));
}
