/** Three ways to press what a locator finds. The keyboard gets there by Tab alone. */
export const PRESS = {
  mouse: (control) => control.click(),
  touch: (control) => control.tap(),
  async keyboard(control) {
    const { keyboard } = control.page();
    for (let tabs = 0; !(await control.evaluate((element) => element.matches(':focus'))); tabs++) {
      if (tabs > 30) throw new Error('Tab does not reach this control.');
      await keyboard.press('Tab');
    }
    await keyboard.press('Enter');
  },
};

export const DEVICES = {
  mouse: {},
  touch: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  keyboard: {},
};

/** Plays the first table on the page until somebody wins, by the first move on offer. Gives the number of presses. */
export async function playToTheEnd(page, press) {
  const table = page.locator('gringo-game, gringo-table').first();
  await table.evaluate((element) => element.setAttribute('pace', '0'));
  const [moves, victory, board] = ['move', 'victory', 'board'].map((part) =>
    table.locator(`[part~=${part}]`),
  );
  for (let presses = 0; ; presses++) {
    await moves.or(victory).first().waitFor();
    if (await victory.isVisible()) return presses;
    const before = await board.getAttribute('data-moves');
    await press(moves.first());
    await table.locator(`[part~=board]:not([data-moves="${before}"])`).waitFor();
  }
}

/** Presses the one control that each step of a lesson has, until somebody wins. Gives the notes that were shown. */
export async function followLesson(page, press) {
  const [victory, board, note] = ['victory', 'board', 'note'].map((part) =>
    page.locator(`gringo-game [part~=${part}]`),
  );
  const control = page.locator('gringo-game :is([part~=move], .lead button)');
  const notes = new Set();
  while (true) {
    await control.or(victory).first().waitFor();
    if (await victory.isVisible()) return [...notes];
    const before = await board.getAttribute('data-moves');
    notes.add(await note.textContent());
    await press(control);
    await page.locator(`gringo-game [part~=board]:not([data-moves="${before}"])`).waitFor();
  }
}
