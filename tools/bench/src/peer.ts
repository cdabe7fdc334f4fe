// Gringo written for boardgame.io as its documentation teaches: phases, a turn order, a stage and a playerView.
import type { Face } from '@gringo/core';
import type { FnContext, Game, MoveFn } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
// Both engines must lose the same cards to replay the same games, so they share the shuffle.
import { unshuffle } from '../../../packages/core/src/rules/shuffle.js';

interface Player {
  hand: (Face | null)[];
  stack: (Face | null)[];
  turned: number;
  toucans: number;
  passed: boolean;
}

export interface PeerState {
  seed: string | number | null;
  round: number;
  players: Player[];
  traveller: number;
  bid: number;
  winner: number | null;
}

const at = (G: PeerState, seat: number | string): Player => G.players[Number(seat)] as Player;
const isIn = (player: Player): boolean => player.hand.length + player.stack.length > 0;
const onTable = (G: PeerState): number => G.players.reduce((cards, player) => cards + player.stack.length, 0);

function seatFrom(G: PeerState, start: number): number {
  const seat = start % G.players.length;
  return isIn(at(G, seat)) && !at(G, seat).passed ? seat : seatFrom(G, seat + 1);
}

function takeBack(player: Player): void {
  player.hand = [...player.hand, ...player.stack].sort();
  player.stack = [];
  player.turned = 0;
  player.passed = false;
}

function nextRound({ G, events }: FnContext<PeerState>): void {
  for (const player of G.players) takeBack(player);
  G.bid = 0;
  G.round += 1;
  events.setPhase('placement');
}

const place: MoveFn<PeerState> = ({ G, playerID, events }, face: Face) => {
  const player = at(G, playerID);
  const index = player.hand.indexOf(face);
  if (index < 0) return INVALID_MOVE;
  player.hand.splice(index, 1);
  player.stack.push(face);
  return events.endTurn();
};

const bid: MoveFn<PeerState> = ({ G, ctx, playerID, events }, amount: number) => {
  if (at(G, playerID).stack.length === 0 || amount <= G.bid || amount > onTable(G)) return INVALID_MOVE;
  G.bid = amount;
  G.traveller = Number(playerID);
  if (amount === onTable(G)) return events.setPhase('expedition');
  return ctx.phase === 'placement' ? events.setPhase('auction') : events.endTurn();
};

const pass: MoveFn<PeerState> = ({ G, playerID, events }) => {
  at(G, playerID).passed = true;
  return seatFrom(G, Number(playerID)) === G.traveller ? events.setPhase('expedition') : events.endTurn();
};

const reveal: MoveFn<PeerState> = (context, target: number) => {
  const { G, events } = context;
  const [traveller, owner] = [at(G, G.traveller), at(G, target)];
  if (owner.turned === owner.stack.length) return INVALID_MOVE;
  if (target !== G.traveller && traveller.turned < traveller.stack.length) return INVALID_MOVE;
  owner.turned += 1;
  if (owner.stack.at(-owner.turned) === 'night') {
    takeBack(traveller);
    return events.setPhase('penalty');
  }
  if (G.players.reduce((cards, player) => cards + player.turned, 0) < G.bid) return undefined;
  traveller.toucans += 1;
  if (traveller.toucans === 2) G.winner = G.traveller;
  return nextRound(context);
};

const discard: MoveFn<PeerState> = (context, index: number) => {
  const { G, playerID } = context;
  const { hand } = at(G, G.traveller);
  if (index < 0 || index >= hand.length || !isIn(at(G, playerID))) return INVALID_MOVE;
  hand.splice(unshuffle(G.seed ?? '', G.round, hand.length, index), 1);
  if (G.players.filter(isIn).length === 1) G.winner = G.players.findIndex(isIn);
  return nextRound(context);
};

const next = ({ G, ctx }: FnContext<PeerState>): number => seatFrom(G, ctx.playOrderPos + 1);
const travellerOnly = { first: ({ G }: FnContext<PeerState>): number => G.traveller, next };

export const peerGame: Game<PeerState> = {
  disableUndo: true,
  setup: ({ ctx }, seed: string | number) => ({
    seed,
    round: 1,
    players: Array.from({ length: ctx.numPlayers }, () => ({
      hand: ['day', 'day', 'day', 'night'],
      stack: [],
      turned: 0,
      toucans: 0,
      passed: false,
    })),
    traveller: 0,
    bid: 0,
    winner: null,
  }),
  phases: {
    placement: {
      start: true,
      moves: { place, bid },
      turn: { order: { first: ({ G }) => seatFrom(G, G.traveller), next } },
    },
    auction: {
      moves: { bid, pass },
      turn: { order: { first: ({ G }) => seatFrom(G, G.traveller + 1), next } },
    },
    expedition: { moves: { reveal }, turn: { order: travellerOnly } },
    penalty: {
      turn: {
        order: travellerOnly,
        activePlayers: { others: 'pick' },
        stages: { pick: { moves: { discard } } },
      },
    },
  },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  playerView: ({ G, playerID }) => ({
    ...G,
    seed: null,
    players: G.players.map((player, seat) =>
      seat === Number(playerID)
        ? player
        : {
            ...player,
            hand: player.hand.map(() => null),
            stack: player.stack.map((face, position) =>
              position < player.stack.length - player.turned ? null : face,
            ),
          },
    ),
  }),
};
