import { describe, expect, test } from 'vitest';
import { createRandom, pick, sum } from '../../src/random.js';
import { evidenceOfHabits, weighEvidence } from '../../src/two-seats/evidence.js';
import { NO_NIGHT } from '../../src/two-seats/holding.js';
import { twoSeatMove, weightsFor } from '../../src/two-seats/move.js';
import { questionIn } from '../../src/two-seats/question.js';
import { retell } from '../../src/two-seats/retell.js';
import { solvedChances } from '../../src/two-seats/solution.js';
import { startGame } from './games.js';

const ask = (game) => questionIn(game.turn());
const solvedOf = ({ play, position, holding }) => solvedChances(play.situation, position, holding);
const shareOf = (weights, at) => weights[at] / sum(weights);

describe('what the solution covers', () => {
  test.each([
    ['three players', { players: 3 }],
    ['more Days', { rules: { days: 4 } }],
    ['two Nights', { rules: { days: 2, nights: 2 } }],
    ["Skull's penalty", { rules: { penalty: 'skull' } }],
    ['three Toucans to go', { rules: { toucansToWin: 3 }, startPosition: [{ toucans: 1 }] }],
  ])('it leaves a game with %s to the search', (_, options) => {
    expect(twoSeatMove(startGame(options).turn(), createRandom(1))).toBeUndefined();
  });

  test('it goes by the Toucans still needed', () => {
    const game = startGame({
      rules: { toucansToWin: 3 },
      startPosition: [{ toucans: 1 }, { toucans: 2, days: 1 }],
    });
    expect(ask(game).play.situation).toEqual([
      { cards: 4, needs: 2, night: 1 },
      { cards: 2, needs: 1, night: 0.4 },
    ]);
  });

  test("it takes over from the round after a resigned player's stack has left the table", () => {
    const game = startGame({ players: 3 }).play('day day day');
    game.resign(1);
    expect(ask(game)).toBeUndefined();
    expect(ask(game.play('1 pass')).play.situation.map(({ needs }) => needs)).toEqual([1, 2]);
  });

  test('it leaves the move to the search when the events do not lead to the view', () => {
    const { view, events } = startGame().play('day day 1').turn();
    const losses = Array(4).fill({ type: 'cardLost', seat: 0, picker: 1, face: null });
    for (const wrong of [[], events.slice(1), events.slice(0, -1), [...losses, ...events]]) {
      expect(questionIn({ view, events: wrong })).toBeUndefined();
    }
  });

  test.each([
    ['a new game', {}],
    ['a start position', { firstSeat: 1, startPosition: [{ days: 1 }, { nights: 0, toucans: 1 }] }],
    ['a game of four that comes down to two', { players: 4, startPosition: [{ days: 0 }, {}, { days: 0 }] }],
  ])('in %s it has a legal move at each turn of the last two', (_, options) => {
    const random = createRandom('legal');
    let answered = 0;
    for (let seed = 0; seed < 25; seed++) {
      const game = startGame({ ...options, seed });
      while (game.winner() === null) {
        const turn = game.turn();
        const { phase, players, legalMoves } = turn.view;
        const move = twoSeatMove(turn, random);
        const isCovered =
          players.filter(({ eliminated }) => !eliminated).length === 2 && /placement|auction/.test(phase);
        expect(isCovered ? legalMoves : [undefined]).toContainEqual(move);
        answered += Number(isCovered);
        // Random moves lead it off the solution's own lines too.
        game.move(move && random() < 0.5 ? move : pick(legalMoves, random));
      }
    }
    expect(answered).toBeGreaterThan(50);
  });
});

describe('what it remembers', () => {
  const nightChance = ({ belief }) => 1 - sum(belief.get(NO_NIGHT) ?? []) / sum([...belief.values()].flat());

  test('a player who lost a card to their own Night has kept it three times in four', () => {
    const question = ask(startGame().play('night day 2 day'));
    expect(question.play.situation[0]).toEqual({ cards: 3, needs: 2, night: 0.75 });
    const { view, events } = startGame().play('night day 2').turn(1);
    expect(
      nightChance({ belief: weighEvidence(retell({ view, events }, view.players[1], view.players[0])) }),
    ).toBeCloseTo(0.75);
  });

  test('a Night that is met settles the doubt', () => {
    const question = ask(startGame({ startPosition: [{}, { days: 1 }] }).play('day night 2'));
    expect(question.play.situation[1].night).toBe(1);
    expect(nightChance(question)).toBe(1);
  });

  test('a hand that was shown to be all Days holds no Night', () => {
    const question = ask(startGame({ startPosition: [{}, { days: 1, nights: 0 }] }).play('day day 2'));
    expect(question.play.situation[1].night).toBe(0);
    expect(nightChance(question)).toBe(0);
  });
});

describe('leaving the solution', () => {
  test.each(['', 'day', 'day night 1 pass', 'day night 2'])(
    'after sound play (%s) it plays the solution exactly',
    (words) => {
      const question = ask(words ? startGame().play(words) : startGame());
      expect(weightsFor(question)).toEqual(solvedOf(question));
    },
  );

  test('a rival who throws cards away is not taken for a sound one', () => {
    const question = ask(startGame().play('night day 2 day'));
    expect(evidenceOfHabits(question.belief)).toBeGreaterThan(3);
    expect(weightsFor(question)).not.toEqual(solvedOf(question));
  });

  test('it sets more traps for a rival who keeps bidding for the whole table', () => {
    const question = ask(startGame().play('day night 2 day night 2 day'));
    expect(shareOf(weightsFor(question), 1)).toBeGreaterThan(shareOf(solvedOf(question), 1) + 0.1);
  });

  test('the same turn and the same numbers give the same move, whatever was asked in between', () => {
    const turns = ['night day 2 day', 'day night 2 day', 'day day'].map((words) =>
      startGame().play(words).turn(),
    );
    const movesFor = (turn) => Array.from({ length: 10 }, (_, seed) => twoSeatMove(turn, createRandom(seed)));
    const first = turns.map(movesFor);
    expect(structuredClone(turns).reverse().map(movesFor).reverse()).toEqual(first);
    expect(new Set(first[2].map((move) => JSON.stringify(move))).size).toBeGreaterThan(1);
  });
});
