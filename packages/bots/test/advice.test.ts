import { analyse } from '@gringo/bots';
import { applyMove, createGame, legalMoves, viewFor } from '@gringo/core';
import { isClearLoss } from '@gringo/core/internal';
import { describeAdvice, en, themed } from '@gringo/core/text';
import { expect, test } from 'vitest';
import { bid, everyonePlaces, pass, place, randomInts, seats } from '../../core/test/play.js';
import { act, mixedGame, resigns } from '../../core/test/variants.js';
import { turnAfter } from './turns.js';

/** Every legal move of some whole games, with the coach's analysis and with one in any order, to reach each verdict. */
const cases = [];
const random = randomInts(1);
const positions = seats(10).flatMap((game) => {
  const rules = { penalty: game % 2 ? 'skull' : 'gringo', nights: game % 5 === 0 ? 2 : 1 };
  const { steps } = mixedGame({ players: 2 + (game % 4), seed: game, rules }, game, 60);
  return steps.filter(({ action }) => action.type !== 'resign').map(({ before }) => before);
});
// Only over a resigned player's bid can one's own Days cover a bid that nobody can outbid.
const afterResigning = [...everyonePlaces(3), ...everyonePlaces(3), bid(0, 1), pass(1), resigns(0)];
positions.push(
  afterResigning.reduce((state, each) => act(state, each).state, createGame({ players: 3, seed: 1 })),
);
for (const state of positions) {
  const view = viewFor(state, legalMoves(state)[0].seat);
  const real = await analyse({ view, events: [] }, { seed: 1, iterations: 10 });
  const shuffled = real.moves
    .map((each) => ({ ...each, win: random(10) / 100 }))
    .sort((a, b) => b.win - a.win);
  // An app's own coach need not give a bid's chance of success.
  const bare = shuffled.map(({ move, win }) => ({ move, win }));
  for (const moves of [real.moves, shuffled, bare]) {
    for (const option of moves) cases.push({ state, view, analysis: { ...real, moves }, ...option });
  }
}

const percent = (chance) => Math.round(100 * chance);
const successOf = ({ analysis }, amount) => analysis.moves.find(({ move }) => move.amount === amount).success;
const after = ({ state, move }) => applyMove(state, move).state;
const ownStack = (state, { move }) =>
  viewFor(state, move.seat).players[move.seat].stack.map(({ face }) => face);
const isNearWin = ({ view }, { toucans, eliminated }) =>
  !eliminated && toucans + 1 === view.rules.toucansToWin;
const playerNamed = ({ view }, name) => view.players.find((player) => player.name === name);
const isFinal = (given) => viewFor(after(given), 'spectator').phase === 'expedition';

/** Lets the core play a bid out: everyone passes, and the bidder turns over their own cards. */
function outcomeOf({ state, move: { seat } }, amount) {
  let result = applyMove(state, bid(seat, amount));
  for (let found = 0; ; ) {
    const types = result.events.map(({ type }) => type);
    if (types.includes('expeditionFailed')) return 'own Night';
    if (types.includes('expeditionSucceeded')) return 'Toucan';
    const next = legalMoves(result.state).find(({ type, target }) => type === 'pass' || target === seat);
    if (!next) return amount - found;
    if (next.type === 'reveal') found += 1;
    result = applyMove(result.state, next);
  }
}

const ownOutcome = (given) => outcomeOf(given, given.move.amount);
const lowestBid = ({ view }) => view.legalMoves.find(({ type }) => type === 'bid').amount;
const coversNight = (given, days) =>
  ownStack(after(given), given).reverse().indexOf('night') === Number(days);
const placesOnlyDays = (given) =>
  given.move.face === 'day' && !ownStack(after(given), given).includes('night');
const leftAfter = (given, face) => viewFor(after(given), given.move.seat).hand[face.toLowerCase()];
const givesUp = (given, face, left) =>
  leftAfter(given, face) === left && given.view.hand[face.toLowerCase()] === left + 1;

/** Each English sentence, whether it praises (true) or warns (false), and what must be so for it to be true. */
const FACTS = [
  [/^You need (\d+) Days? from other stacks, and meeting/, null, (it, days) => ownOutcome(it) === +days],
  [/^With only Days in your stack, you can bid/, true, placesOnlyDays],
  [/^With only Days in your stack, the others can/, false, placesOnlyDays],
  [/^This hides your Night under (\d) Days?, so you can safely bid \1 /, true, coversNight],
  [/^This buries your Night under (\d) Day/, false, coversNight],
  [/^Your Night is a trap/, true, ({ move }) => move.face === 'night'],
  [/with a Night on top any bid of yours would fail/, false, ({ move }) => move.face === 'night'],
  [
    /^Your own Days cover this bid and nobody can outbid it/,
    null,
    (it) => ownOutcome(it) === 'Toucan' && isFinal(it),
  ],
  [/^Your own Days cover this bid, so/, true, (it) => ownOutcome(it) === 'Toucan' && !isFinal(it)],
  [/^Your own Days cover this bid, but/, false, (it) => ownOutcome(it) === 'Toucan' && !isFinal(it)],
  [
    /^You need (\d+) Day.* chance of a Toucan is (\d+)%/,
    true,
    (it, days, chance) => ownOutcome(it) === +days && percent(it.success) === +chance,
  ],
  [
    /^You need (\d+) Day.* losing a card is (\d+)%/,
    false,
    (it, days, risk) => ownOutcome(it) === +days && percent(it.success) === 100 - risk,
  ],
  [/^This bluff on top of your own Night/, true, (it) => ownOutcome(it) === 'own Night' && !isFinal(it)],
  [
    /^This bid is on top of your own Night: if/,
    false,
    (it) => ownOutcome(it) === 'own Night' && !isFinal(it),
  ],
  [
    /^This bid is on top of your own Night and nobody can/,
    null,
    (it) => ownOutcome(it) === 'own Night' && isFinal(it),
  ],
  [
    /^This passes up a bid of (\d+), which earns a Toucan (\d+)%/,
    false,
    (it, amount, chance) =>
      it.analysis.moves[0].move.amount === +amount &&
      outcomeOf(it, +amount) !== 'own Night' &&
      percent(successOf(it, +amount)) === +chance,
  ],
  [
    /^Any bid would reach your own Night/,
    true,
    (it) => it.move.type === 'pass' && outcomeOf(it, lowestBid(it)) === 'own Night',
  ],
  [
    /^A pass hints that your stack holds a Night/,
    false,
    (it) => it.move.type === 'pass' && ownStack(it.state, it).includes('night'),
  ],
  [/^A pass gives up/, false, ({ move }) => move.type === 'pass'],
  [/^A pass risks no card\.$/, true, ({ move }) => move.type === 'pass'],
  [
    /^A pass risks no card, while a bid of (\d+) loses one (\d+)%/,
    true,
    (it, amount, risk) =>
      it.move.type === 'pass' && lowestBid(it) === +amount && percent(successOf(it, +amount)) === 100 - risk,
  ],
  [
    /^You must turn over your own cards first/,
    true,
    ({ view, move }) => view.legalMoves.every(({ target }) => target === move.seat),
  ],
  [
    /^The risk of a Night on top of (.+)'s stack is (\d+)%/,
    null,
    (it, name, risk) =>
      playerNamed(it, name).seat === it.move.target &&
      percent(it.analysis.nightRisk[it.move.target]) === +risk,
  ],
  [/^No other stack is clearly better/, true, ({ move }) => move.type === 'reveal'],
  [
    /^(.+)'s stack gives this expedition a better/,
    false,
    (it, name) => playerNamed(it, name).seat === it.analysis.moves[0].move.target,
  ],
  [
    /^The cards are shuffled/,
    null,
    ({ view, move }) => move.type === 'discard' && view.expedition.seat !== move.seat,
  ],
  [/^This leaves you (\d) (Day|Night)/, null, (it, left, face) => givesUp(it, face, +left)],
  [/^With no (Day|Night) left/, null, (it, face) => givesUp(it, face, 0)],
  [
    /^(.+) wins the game if their bid stands/,
    null,
    (it, name) => isNearWin(it, playerNamed(it, name)) && it.view.bid.seat === playerNamed(it, name).seat,
  ],
  [
    /^(.+) is one Toucan from winning/,
    null,
    (it, name) => isNearWin(it, playerNamed(it, name)) && playerNamed(it, name).seat !== it.move.seat,
  ],
  [/^One more Toucan wins you the game/, null, (it) => isNearWin(it, it.view.players[it.move.seat])],
  [
    /^If you lose your last card/,
    null,
    (it) => it.view.hand.day + it.view.hand.night + ownStack(it.state, it).length === 1,
  ],
];

const adviceOn = ({ analysis, move, view }, locale) => describeAdvice(analysis, move, view, locale);

test('every sentence of advice is true of the game, and takes the side that the numbers do', () => {
  const unsaid = new Set(FACTS);
  for (const given of cases) {
    const sentences = adviceOn(given).split(/(?<=\.) /);
    expect(sentences.length).toBeLessThanOrEqual(2);
    const isGood = !isClearLoss({ win: given.win, loss: given.analysis.moves[0].win - given.win });
    for (const sentence of sentences) {
      const fact = FACTS.find(([pattern]) => pattern.test(sentence));
      const [pattern, praises, holds] = fact ?? expect.unreachable(sentence);
      const isTrue = holds(given, ...pattern.exec(sentence).slice(1)) && (praises ?? isGood) === isGood;
      if (!isTrue) expect.unreachable(`${sentence} ${JSON.stringify([given.move, given.view])}`);
      unsaid.delete(fact);
    }
  }
  expect([...unsaid].map(([pattern]) => pattern)).toEqual([]);
});

test.each([
  [0.8, 0.029, false],
  [0.8, 0.031, true],
  [0.13, 0.013, false],
  [0.13, 0.016, true],
  [0.01, 0.009, false],
])('at a chance of %f, a loss of %f is clear: %s', (win, loss, isClear) => {
  expect(isClearLoss({ win, loss })).toBe(isClear);
});

test('Russian has the same numbers, and a theme leaves none of the usual nouns', () => {
  const nouns = { day: 'Rose', night: 'Wasp', toucan: 'Ribbon' };
  const [english, russian] = [themed(nouns), themed(nouns, 'ru')];
  const distinct = new Map(cases.map((given) => [adviceOn(given), given]));
  for (const [text, given] of distinct) {
    expect(adviceOn(given, 'ru').match(/\d+%?/g)).toEqual(text.match(/\d+%?/g));
    expect(adviceOn(given, 'ru')).not.toMatch(/[a-z]/i);
    expect(adviceOn(given, english) + adviceOn(given, russian)).not.toMatch(
      /Day|Night|Toucan|Д[ен][няе]|Ноч|Тукан/,
    );
  }
});

test("it names the viewer's own Night under a bid, in English where a catalogue has no advice", async () => {
  const turn = turnAfter(4, [place(0, 'night'), ...everyonePlaces(4).slice(1)]);
  const analysis = await analyse(turn, { seed: 1 });
  expect(describeAdvice(analysis, bid(0, 4), turn.view, { ...en, advice: undefined })).toBe(
    'This bid is on top of your own Night and nobody can outbid it, so you lose a card.',
  );
});

test('it refuses a move or a view that is not of the analysis', async () => {
  const { view } = turnAfter(3, everyonePlaces(3));
  const analysis = { moves: [{ move: bid(0, 2), win: 0.4 }], nightRisk: [0, 0.2, 0.2] };
  for (const given of [
    [analysis, bid(0, 3), view],
    [analysis, bid(0, 2), turnAfter(3, []).view],
    [analysis, undefined, view],
    [undefined, bid(0, 2), view],
  ]) {
    expect(() => describeAdvice(...given)).toThrow(/describeAdvice needs an analysis/);
  }
});
