// Players who follow results: they bid more after any success and less after a failure, and trap when traps have paid.
import {
  between,
  cardsDown,
  type Family,
  grant,
  hasTrap,
  isAfterAuction,
  leastFeared,
  selfIn,
} from './family.js';

export const learners: Family = (genes, luck) => {
  const first = { share: between(genes, 0.35, 0.9), trap: between(genes, 0.1, 0.55) };
  const [pace, bluff, patience, leap] = [
    between(genes, 0.05, 0.4),
    0.5 * genes() ** 2,
    0.5 * genes(),
    genes(),
  ];
  return ({ view, events }) => {
    const self = selfIn(view);
    let { share, trap } = first;
    const grudges = view.players.map(() => 0);
    for (const event of events) {
      if (event.type === 'expeditionSucceeded') {
        share += pace * (1 - share);
        trap += pace * ((event.seat === self.seat ? 0 : 0.8) - trap);
      } else if (event.type === 'expeditionFailed') share += pace * (0.3 - share);
      else if (event.type === 'cardRevealed') {
        grudges[event.owner] = (grudges[event.owner] as number) / 2 + (event.face === 'night' ? 1 : -0.5);
      }
    }
    if (isAfterAuction(view)) return leastFeared(view, (seat) => grudges[seat] as number, luck);
    const fair = Math.max(self.stack.length, Math.floor(share * cardsDown(view) + luck()));
    return grant(view, {
      face: luck() < trap ? 'night' : 'day',
      waits: luck() < patience,
      limit: hasTrap(self) ? Number(luck() < bluff) * (fair - 1) : fair,
      leaps: luck() < leap,
    });
  };
};
