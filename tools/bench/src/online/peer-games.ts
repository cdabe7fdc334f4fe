import type { Game } from 'boardgame.io';
import { leanGame } from '../lean-peer.js';
import { peerGame } from '../peer.js';

export const PEER_GAMES = {
  phased: { ...peerGame, name: 'phased' } as Game,
  lean: { ...leanGame, name: 'lean' } as Game,
};
