import { createGame, imagineState, legalMoves, viewFor } from '@gringo/core';
import {
  describeError,
  describeEvent,
  describeMove,
  describePrompt,
  describeRules,
  describeTable,
  en,
  pieceName,
  playerName,
  ru,
  themed,
} from '@gringo/core/text';
import { afterEach, expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, pass, place, play, publicView, reveal } from './play.js';
import { forAllMixedGames } from './variants.js';

const you = { you: true };
const view = viewFor(play({ players: 3 }), 0);
const skull = { players: 3, rules: { penalty: 'skull' } };
const ownNight = [place(0, 'night'), place(1), place(2), bid(0, 3), reveal(0, 0)];

afterEach(() => vi.unstubAllGlobals());

test.each([
  [
    { type: 'cardPlaced', seat: 0, face: 'night' },
    'You place a Night face down.',
    'Вы кладёте Ночь рубашкой вверх.',
  ],
  [{ type: 'passed', seat: 0 }, 'You pass.', 'Вы пасуете.'],
  [
    { type: 'cardRevealed', seat: 1, owner: 0, face: 'day' },
    'Europe turns over your card: a Day.',
    'Европа открывает вашу карту: День.',
  ],
  [
    { type: 'expeditionFailed', seat: 0, owner: 0 },
    'You meet your own Night, and the expedition fails.',
    'Вы встречаете свою Ночь, и экспедиция проваливается.',
  ],
  [
    { type: 'expeditionSucceeded', seat: 0, toucans: 2 },
    'You find only Days and now have 2 Toucans.',
    'Экспедиция удалась: у вас теперь 2 Тукана.',
  ],
  [
    { type: 'cardLost', seat: 0, picker: 1, face: 'day' },
    'A card is picked blind, and you lose a Day.',
    'Карту тянут вслепую, и вы теряете День.',
  ],
  [{ type: 'cardLost', seat: 1, picker: 1, face: 'day' }, 'Europe gives up a card.', 'Европа отдаёт карту.'],
  [
    { type: 'playerEliminated', seat: 0 },
    'You have no cards left and are out of the game.',
    'Вы остаётесь без карт и выбываете из игры.',
  ],
  [{ type: 'roundStarted', round: 2, starter: 0 }, 'Round 2 begins with you.', 'Раунд 2 начинаете вы.'],
  [{ type: 'playerResigned', seat: 0 }, 'You resign.', 'Вы сдаётесь.'],
  [{ type: 'timeRanOut', seat: 1 }, 'Europe runs out of time.', 'У Европы заканчивается время.'],
  [{ type: 'botStoodIn', seat: 0 }, 'A bot plays for you.', 'Вместо вас ходит бот.'],
])('with "you", %j', (event, english, russian) => {
  expect([describeEvent(event, view, 'en', you), describeEvent(event, view, 'ru', you)]).toEqual([
    english,
    russian,
  ]);
});

test.each([
  [{ players: 3 }, [], 'Your turn: place a card.'],
  [{ players: 3 }, [...everyonePlaces(3), place(0)], "Europe's turn: place a card, or bid 1 to 4."],
  [{ players: 3, startPosition: [{ days: 1, nights: 0 }] }, everyonePlaces(3), 'Your turn: bid 1 to 3.'],
  [{ players: 3 }, [...everyonePlaces(3), bid(0, 2), pass(1)], "Asia's turn: bid 3, or pass."],
  [{ players: 3 }, ownNight.slice(0, -1), 'Your turn: turn over your own top card. Days found: 0 of 3.'],
  [
    { players: 3 },
    [...everyonePlaces(3), bid(0, 3), reveal(0, 0)],
    'Your turn: turn over the top card of another stack. Days found: 1 of 3.',
  ],
  [{ players: 3 }, ownNight, 'Europe or Asia must pick one of your cards, blind.'],
  [skull, ownNight, 'Your turn: choose a card to give up.'],
])('the prompt of %j after %j', (options, moves, prompt) => {
  expect(describePrompt(viewFor(play(options, moves), 0), 'en', you)).toBe(prompt);
});

test.each([{ players: 2 }, skull])(
  'a blind pick that was open to one player alone names them: %j',
  (options) => {
    const lost = { type: 'cardLost', seat: 0, picker: 1, face: 'day' };
    expect(['en', 'ru'].map((locale) => describeEvent(lost, viewFor(play(options), 0), locale, you))).toEqual(
      ['Europe picks blind, and you lose a Day.', 'Европа тянет вслепую, и вы теряете День.'],
    );
  },
);

test('a prompt offers just what the rules allow', () => {
  const asJson = {
    ...en,
    prompts: Object.fromEntries(
      Object.keys(en.prompts).map((type) => [type, (prompt) => JSON.stringify(prompt)]),
    ),
  };
  forAllMixedGames(30, ({ steps }) => {
    for (const { before } of steps) {
      const {
        seat,
        seats = [seat],
        mayPlace = false,
        bids = null,
        ownFirst = false,
      } = JSON.parse(describePrompt(publicView(before), asJson));
      const legal = legalMoves(before);
      const amounts = legal.flatMap((move) => move.amount ?? []);
      expect({ seats, mayPlace, bids, ownFirst }).toEqual({
        seats: [...new Set(legal.map((move) => move.seat))],
        mayPlace: legal[0].type === 'place',
        bids: amounts.length > 0 ? [amounts[0], amounts.at(-1)] : null,
        ownFirst: legal[0].target === legal[0].seat,
      });
    }
  });
});

test('the table as text', () => {
  const state = play({ players: 3 }, [
    place(0),
    place(1, 'night'),
    place(2),
    bid(0, 1),
    pass(1),
    bid(2, 3),
    reveal(2, 2),
  ]);
  expect(describeTable(viewFor(state, 1), 'en', you).split('\n')).toEqual([
    'Round 1, expedition. To win: 2 Toucans.',
    'South America: 0 Toucans; 3 cards in hand; stack from the bottom: hidden.',
    'Europe (you): 0 Toucans; 3 cards in hand; stack from the bottom: Night (face down); passed.',
    'Asia: 0 Toucans; 3 cards in hand; stack from the bottom: Day (face up); bid 3; to move.',
    "Expedition: Asia bid 3. Turned over: Asia's Day.",
    'Your hand: 3 Days, 0 Nights.',
  ]);
});

test('every variant is told in full, in Russian without English and in a theme without the old nouns', () => {
  const roses = themed({ day: 'Rose', night: 'Skull', toucan: 'Point' });
  forAllMixedGames(20, ({ steps }) => {
    for (const { after, events } of steps) {
      const seen = viewFor(after, 0);
      const told = (locale) =>
        [
          describePrompt(seen, locale, you),
          describeTable(seen, locale, you),
          ...seen.legalMoves.map((move) => describeMove(move, seen, locale)),
          ...events.map((event) => describeEvent(event, seen, locale, you)),
        ].join('\n');
      expect(told('ru')).toMatch(/^([А-Я][^a-z\n]+\.(\n|$))+$/);
      expect(told(roses)).toMatch(/^([A-Z].+\.(\n|$))+$/);
      expect(told(roses)).not.toMatch(/Day|Night|Toucan|undefined|null|false/);
    }
  });
});

test('a theme finds articles and plurals, or is told them', () => {
  const words = themed({
    day: 'Orchid',
    night: { one: 'Unicorn', article: 'a' },
    toucan: { one: 'Goose', other: 'Geese' },
  });
  expect(view.legalMoves.map((move) => describeMove(move, view, words))).toEqual([
    'Place an Orchid.',
    'Place a Unicorn.',
  ]);
  expect([
    pieceName('toucan', words, 2),
    pieceName('day', themed({ day: 'Lily' }), 0),
    pieceName('day', themed({ day: 'Torch' }), 3),
  ]).toEqual(['Geese', 'Lilies', 'Torches']);
});

test("a catalogue gets English for what it leaves out, and its blind pick is never Skull's choice", () => {
  const { timeRanOut, botStoodIn, playerResigned, ...events } = ru.events;
  const old = { continents: ru.continents, events, choices: ru.choices, moves: ru.moves };
  const choosing = play(skull, ownNight);
  expect([
    describeEvent({ type: 'playerResigned', seat: 1 }, view, old),
    describeEvent({ type: 'cardLost', seat: 0, picker: 0, face: 'day' }, view, old),
    describeMove(discard(0, 1), viewFor(choosing, 0), old),
    describeMove(discard(0, 1), viewFor(choosing, 1), old),
    describePrompt(view, old),
    describeError({ code: 'game-over' }, old),
    pieceName('night', old),
  ]).toEqual([
    'Европа resigns.',
    'Южная Америка gives up a Day.',
    'Give up a Night.',
    'Южная Америка chooses a card to give up.',
    "Южная Америка's turn: place a card.",
    'The game is over.',
    'Night',
  ]);
});

test("Skull's blind pick is still a pick", () => {
  const state = play(skull, [place(0), place(1, 'night'), place(2), bid(0, 3), reveal(0, 0), reveal(0, 1)]);
  expect([1, 2].map((seat) => describeMove(discard(1, 2), viewFor(state, seat)))).toEqual([
    'Pick card 3.',
    'Europe picks card 3.',
  ]);
});

test('an error is told by its code, and one from a later release by its message', () => {
  expect(describeError({ code: 'not-your-turn', message: 'Wait.' }, 'ru')).toBe('Сейчас не ваш ход.');
  for (const code of ['later', 'constructor'])
    expect(describeError({ code, message: 'As sent.' }, 'ru')).toBe('As sent.');
});

test('Russian counts without Intl', () => {
  vi.stubGlobal('Intl', undefined);
  expect([1, 2, 5, 11, 21].map((count) => pieceName('day', 'ru', count))).toEqual([
    'День',
    'Дня',
    'Дней',
    'Дней',
    'День',
  ]);
});

test('a Russian theme quotes its nouns, and declines the word before them', () => {
  const words = themed({ day: 'Роза', night: 'Оса', toucan: 'Лента' }, 'ru');
  expect([
    describeMove(place(0), view, words),
    describeEvent({ type: 'expeditionFailed', seat: 0, owner: 0 }, view, words),
    describeEvent({ type: 'expeditionSucceeded', seat: 1, toucans: 2 }, view, words),
    pieceName('night', words),
  ]).toEqual([
    'Положить карту «Роза».',
    'Южная Америка встречает свою карту «Оса», и экспедиция проваливается.',
    'Экспедиция удалась: у Европы теперь 2 награды «Лента».',
    'Оса',
  ]);
  expect(describeRules({}, words) + describeTable(view, words)).not.toMatch(/День|Дн[яе]|Ноч|Тукан/);
});

test("the rules are told by the game's own numbers, penalty and nouns", () => {
  const rules = { days: 5, nights: 2, toucansToWin: 1, penalty: 'skull' };
  const lines = describeRules(rules, themed({ day: 'Rose', night: 'Wasp', toucan: 'Ribbon' })).split('\n');
  expect(lines[0]).toBe(
    'A full hand is 5 Roses and 2 Wasps. To win, earn 1 Ribbon or be the last player left.',
  );
  expect(lines[4]).toContain("the Wasp's owner picks blind");
  expect(lines.join()).not.toMatch(/Day|Night|Toucan/);
  expect(describeRules()).toBe(describeRules(view.rules, 'en'));
  expect(describeRules()).toContain('an opponent picks blind');
  expect(describeRules(rules, 'ru')).toMatch(/^Полная рука — это 5 Дней и 2 Ночи\.[^a-z]+$/);
  expect(() => describeRules({ days: 0 })).toThrow('rules.days');
});

test("a given name is never translated, even if it is its own continent's", () => {
  const seen = viewFor(createGame({ players: [{}, {}, { name: 'Asia' }] }), 0);
  const imagined = imagineState(seen, Array(3).fill({ stack: [], nightsInHand: 1 }), 0);
  for (const each of [seen, viewFor(imagined, 0)]) {
    expect([1, 2].map((seat) => playerName(seat, each, 'ru'))).toEqual(['Европа', 'Asia']);
  }
});
