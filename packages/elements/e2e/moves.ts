/**
 * Makes moves at `window.table`, each for the first seat to act. `D` and `N` place a Day and a Night, `b3` bids,
 * `-` passes, `r2` turns over seat 2's card, `x0` picks card 0, and `q1` resigns seat 1. It runs in the page.
 */
export async function makeMoves(script) {
  for (const word of script.split(' ').filter(Boolean)) {
    const number = Number(word.slice(1));
    const move = {
      D: { type: 'place', face: 'day' },
      N: { type: 'place', face: 'night' },
      b: { type: 'bid', amount: number },
      '-': { type: 'pass' },
      r: { type: 'reveal', target: number },
      x: { type: 'discard', index: number },
    }[word[0]];
    const [seat] = table.spectator().getSnapshot().view.toAct;
    const result = await (move ? table.seat(seat).send(move) : table.resign(number));
    if (!result.ok) throw new Error(`${word}: ${result.error.message}`);
  }
}
