// Players with three moods, who change from one to another by how the last round went for them.
import {
  between,
  type Family,
  grant,
  hasTrap,
  isAfterAuction,
  leastFeared,
  oneOf,
  selfIn,
} from './family.js';

const MOODS = [0, 1, 2];

export const moods: Family = (genes, luck) => {
  const all = MOODS.map(() => ({
    trap: between(genes, 0, 0.8),
    builds: oneOf(genes, [1, 1, 2]),
    reach: oneOf(genes, [0, 1, 2, 3, 4]),
    bluffsTo: oneOf(genes, [0, 0, 1, 2, 3]),
    leaps: genes() < 0.5,
    after: { won: oneOf(genes, MOODS), lost: oneOf(genes, MOODS), watched: oneOf(genes, MOODS) },
  }));
  type Mood = (typeof all)[number];
  return ({ view, events }) => {
    const self = selfIn(view);
    let mood = all[0] as Mood;
    let lastTrapper: number | undefined;
    for (const event of events) {
      if (event.type !== 'expeditionSucceeded' && event.type !== 'expeditionFailed') continue;
      const ownResult = event.type === 'expeditionSucceeded' ? 'won' : 'lost';
      mood = all[mood.after[event.seat === self.seat ? ownResult : 'watched']] as Mood;
      if (event.type === 'expeditionFailed') lastTrapper = event.owner;
    }
    if (isAfterAuction(view)) return leastFeared(view, (seat) => Number(seat === lastTrapper), luck);
    return grant(view, {
      face: luck() < mood.trap ? 'night' : 'day',
      waits: self.stack.length < mood.builds,
      limit: hasTrap(self) ? mood.bluffsTo : self.stack.length + mood.reach,
      leaps: mood.leaps && !hasTrap(self),
    });
  };
};
