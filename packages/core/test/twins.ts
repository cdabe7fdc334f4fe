import { applyMove, createGame, makeRecord } from '@gringo/core';
import { randomGame, randomInts } from './play.js';

/**
 * Two records of the same length that differ in the seed, in other players' hidden cards and in the cards that
 * those players lost, and in nothing that `viewer` may know. It judges that from the rules, not from views.
 */
export function twinGames(players, viewer, luck) {
  const game = randomGame({ players, seed: `first-${luck}` }, luck);
  let best = { moves: [], secrets: 0 };
  for (let attempt = 0; attempt < 12; attempt++) {
    const twin = followWithOtherSecrets(
      game,
      viewer,
      `second-${luck}-${attempt}`,
      randomInts(luck + attempt),
    );
    if (twin.moves.length > best.moves.length) best = twin;
  }
  return {
    records: [
      makeRecord(game.options, game.moves.slice(0, best.moves.length)),
      makeRecord(best.options, best.moves),
    ],
    secrets: best.secrets,
  };
}

function followWithOtherSecrets(game, viewer, seed, random) {
  const revealed = revealedPlacements(game);
  let state = createGame({ ...game.options, seed });
  const twin = { options: state.options, moves: [], secrets: 0 };
  for (const step of game.steps) {
    const isSecret = step.move.type === 'place' && step.move.seat !== viewer && !revealed.has(step);
    const faces = random(2) ? ['day', 'night'] : ['night', 'day'];
    const choices = isSecret ? faces.map((face) => ({ ...step.move, face })) : [step.move];
    const move = choices.find((choice) => applyMove(state, choice).ok);
    if (!move) break;
    const result = applyMove(state, move);
    const [theirs] = result.events;
    const differs = theirs.face !== step.events[0].face;
    if (differs && (theirs.type === 'cardRevealed' || theirs.seat === viewer)) break;
    if (differs) twin.secrets += 1;
    twin.moves.push(move);
    state = result.state;
  }
  return twin;
}

function revealedPlacements(game) {
  const revealed = new Set();
  let stacks = {};
  for (const step of game.steps) {
    const { type, seat, target } = step.move;
    if (type === 'place') stacks[seat] = [...(stacks[seat] ?? []), step];
    if (type === 'reveal') revealed.add(stacks[target].pop());
    if (step.events.some((event) => event.type === 'roundStarted')) stacks = {};
  }
  return revealed;
}
