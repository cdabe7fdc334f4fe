// The half of the elements' benchmark that runs in the browser.
import { randomBot } from '@gringo/bots';
import type { Connection } from '@gringo/headless';
import { createTable } from '@gringo/headless';
import '@gringo/elements';

const element = document.body.appendChild(document.createElement('gringo-table'));
// Each pause is short, but longer than a frame, so that a frame draws one change, as it does in a real game.
element.pace = 0.1;
/** At that pace, this outlasts every pause but the one that waits for "Next round". */
const REST_MS = 190;

const bot = randomBot({ seed: 1 });
const removed: WeakRef<Element>[] = [];
let games = 0;
let table = deal();

function deal(): ReturnType<typeof createTable> {
  const dealt = createTable({ players: 7, seed: games++ });
  element.connection = dealt.seat(0);
  return dealt;
}

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** A message that is posted during a frame arrives once that frame has been styled, laid out and painted. */
function afterPaint(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

function nextToMove(): Connection {
  if (table.spectator().getSnapshot().view.winner !== null) table = deal();
  return table.seat(table.spectator().getSnapshot().view.toAct[0] ?? 0);
}

/** Makes a change at the start of a frame. It marks the start, and the end of that frame's painting. */
async function draw(change: () => unknown): Promise<void> {
  const before = element.shadowRoot?.textContent;
  await nextFrame();
  performance.mark('sent');
  await change();
  await element.updateComplete;
  const isDrawn = element.shadowRoot?.textContent !== before;
  await afterPaint();
  performance.mark('painted');
  if (!isDrawn) throw new Error('The change was not drawn in its frame.');
}

const measures = {
  /** Presses "Next round" if it is there, since that sends every card home, and else makes a random move. */
  async drawMove(): Promise<void> {
    const nextRound = element.shadowRoot?.querySelector<HTMLElement>('[part~=button][data-main]');
    if (nextRound) return draw(() => nextRound.click());
    const mover = nextToMove();
    const move = await bot(mover.getSnapshot());
    return draw(() => mover.send(move));
  },

  /** Waits until the last move's pause and animations are over. */
  async rest(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    for (const animation of element.shadowRoot?.getAnimations() ?? []) animation.cancel();
    await nextFrame();
  },

  /** Each game has a live chart, and is removed while its hard bots are at play. */
  async addAndRemoveGames(count: number): Promise<void> {
    element.remove();
    removed.length = 0;
    for (let added = 0; added < count; added++) {
      const holder = document.body.appendChild(document.createElement('div'));
      holder.innerHTML =
        '<gringo-game id="g" players="7" people="0" bots="hard"></gringo-game><gringo-chart for="g"></gringo-chart>';
      await new Promise((resolve) => setTimeout(resolve));
      if (!holder.querySelector('gringo-game')?.table || holder.offsetHeight === 0)
        throw new Error('No game was drawn.');
      removed.push(...Array.from(holder.children, (child) => new WeakRef(child)));
      holder.remove();
    }
    await nextFrame();
  },

  countSurvivors: (): number => removed.filter((reference) => reference.deref()).length,
};

declare global {
  interface Window {
    measures: typeof measures;
  }
}
window.measures = measures;
