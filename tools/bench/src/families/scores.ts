// Players who give each legal move a score, add noise, and make the one that scores most.
import type { Move } from '@gringo/core';
import { between, cardsDown, type Family, hasTrap, selfIn } from './family.js';

export const scores: Family = (genes, luck) => {
  const likes = {
    night: between(genes, -2.5, 1.5),
    nightOnTop: between(genes, -1.5, 2),
    anotherCard: between(genes, -2, 3),
    bid: between(genes, 1, 5),
    eachRisk: between(genes, -2, -0.3),
    eachStep: between(genes, -1.5, 1.5),
    bluff: between(genes, -8, -2),
    stoppingWin: between(genes, 0, 3),
    bidderStack: between(genes, 0, 3),
    lowSeat: genes() < 0.3 ? 4 : 0,
  };
  const noise = between(genes, 0.4, 1.1);
  return ({ view, events }) => {
    const self = selfIn(view);
    const { bid, players, rules, legalMoves } = view;
    const round = events.slice(events.findLastIndex(({ type }) => type === 'roundStarted') + 1);
    const scoreOf = (move: Move): number => {
      if (move.type === 'place') {
        const isFirst = self.stack.length === 0;
        const night = likes.night + (isFirst ? 0 : likes.nightOnTop);
        return (isFirst ? 0 : likes.anotherCard / self.stack.length) + (move.face === 'night' ? night : 0);
      }
      if (move.type === 'reveal') {
        const hasBid = round.some((event) => event.type === 'bidMade' && event.seat === move.target);
        return Number(hasBid) * likes.bidderStack - likes.lowSeat * move.target;
      }
      if (move.type !== 'bid') return 0;
      const stopsWin = bid !== null && players[bid.seat]?.toucans === rules.toucansToWin - 1;
      const risks = Math.max(0, move.amount - self.stack.length);
      const steps = move.amount - (bid?.amount ?? 0) - 1;
      const bluff = likes.bluff - steps - 2 * Number(move.amount === cardsDown(view));
      return (
        likes.bid +
        (likes.eachRisk * risks * (risks + 2)) / 3 +
        (hasTrap(self) ? bluff : likes.eachStep * steps) +
        Number(stopsWin) * likes.stoppingWin
      );
    };
    const all = legalMoves.map((move) => scoreOf(move) - noise * Math.log(-Math.log(luck())));
    return legalMoves[all.indexOf(Math.max(...all))] as Move;
  };
};
