/** What is cut off, outside the window, or on top of another seat's things. It runs in the page. */
export function layoutFaultsOf({ shadowRoot }) {
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const label = (element) => `${element.className} ${element.closest('li')?.dataset.seat ?? ''}`;
  const faults = [];
  for (const element of all('button, [part~=controls], [part~=name], [part~=portrait], .tags')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`off: ${label(element)}`);
  }
  for (const name of all('[part~=name]')) {
    const isCut = name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2;
    if (isCut) faults.push(`cut: ${name.textContent}`);
  }
  const things = all(
    '.fan, [part~=name], [part~=portrait], [part~=tally], [part~=victory], .tags, [part~=controls]',
  );
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      if (one.closest('.player') && one.closest('.player') === other.closest('.player')) continue;
      // The banner may lie on the empty places for cards.
      if (one.matches('.fan') && other.matches('.victory')) continue;
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${label(one)} and ${label(other)}`);
    }
  }
  return faults;
}
