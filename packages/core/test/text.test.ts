import { viewFor } from '@gringo/core';
import { describeEvent, describeMove, en, playerName } from '@gringo/core/text';
import { expect, test } from 'vitest';
import { bid, discard, forAllGames, pass, place, play, reveal } from './play.js';

const view = viewFor(play({ players: [{}, {}, { name: '$& <b>' }] }), 0);

test.each([
  [
    { type: 'cardPlaced', seat: 0, face: 'night' },
    'South America places a Night face down.',
    'Южная Америка кладёт Ночь рубашкой вверх.',
  ],
  [
    { type: 'cardPlaced', seat: 1, face: 'night' },
    'Europe places a card face down.',
    'Европа кладёт карту рубашкой вверх.',
  ],
  [
    { type: 'cardRevealed', seat: 1, owner: 0, face: 'day' },
    "Europe turns over South America's card: a Day.",
    'Европа открывает карту Южной Америки: День.',
  ],
  [
    { type: 'cardRevealed', seat: 1, owner: 2, face: 'day' },
    "Europe turns over $& <b>'s card: a Day.",
    'Европа открывает карту игрока $& <b>: День.',
  ],
  [
    { type: 'expeditionFailed', seat: 1, owner: 1 },
    'Europe meets their own Night, and the expedition fails.',
    'Европа встречает свою Ночь, и экспедиция проваливается.',
  ],
  [
    { type: 'expeditionSucceeded', seat: 1, toucans: 1 },
    'Europe finds only Days and now has 1 Toucan.',
    'Экспедиция удалась: у Европы теперь 1 Тукан.',
  ],
  [
    { type: 'expeditionSucceeded', seat: 1, toucans: 5 },
    'Europe finds only Days and now has 5 Toucans.',
    'Экспедиция удалась: у Европы теперь 5 Туканов.',
  ],
])('%j', (event, english, russian) => {
  expect(describeEvent(event, view, 'en')).toBe(english);
  expect(describeEvent(event, view, 'ru')).toBe(russian);
});

test.each([
  [1, 'карту'],
  [2, 'карты'],
  [5, 'карт'],
  [11, 'карт'],
  [14, 'карт'],
  [21, 'карту'],
  [24, 'карты'],
  [56, 'карт'],
])('Russian counts %i %s', (amount, noun) => {
  expect(describeEvent({ type: 'auctionWon', seat: 1, amount }, view, 'ru')).toContain(
    `открыть ${amount} ${noun}.`,
  );
});

test("the viewer's own move is a choice, and another's is a report", () => {
  const told = (seat) =>
    [place(seat, 'night'), bid(seat, 2), pass(seat), reveal(seat, 1), discard(seat, 0)].map((move) =>
      describeMove(move, view, 'en'),
    );
  expect(told(0)).toEqual([
    'Place a Night.',
    'Bid 2.',
    'Pass.',
    "Turn over Europe's top card.",
    'Pick card 1.',
  ]);
  expect(told(1)).toEqual([
    'Europe places a card face down.',
    'Europe bids 2.',
    'Europe passes.',
    'Europe turns over their own top card.',
    'Europe picks card 1.',
  ]);
});

test('every event and move of a game has a sentence in both languages', () => {
  forAllGames(15, ({ steps }) => {
    for (const { move, after, events } of steps) {
      const seen = viewFor(after, 0);
      const told = (locale) => [
        describeMove(move, seen, locale),
        ...events.map((event) => describeEvent(event, seen, locale)),
      ];
      for (const sentence of told('en')) expect(sentence).toMatch(/^(?!.*(undefined|null))[A-Z][\w ,:']+\.$/);
      for (const sentence of told('ru')) expect(sentence).toMatch(/^[А-Я][^a-z]+\.$/);
    }
  });
});

test("only a continent's name is translated", () => {
  expect([1, 2].map((seat) => playerName(seat, view, 'ru'))).toEqual(['Европа', '$& <b>']);
  expect(() => playerName(3, view, 'ru')).toThrow(/0 to 2/);
});

test('an event from a later release has no sentence', () => {
  expect(describeEvent({ type: 'cardSwapped', seat: 1 }, view, 'en')).toBe('');
});

test('an app can bring its own catalogue', () => {
  const german = {
    ...en,
    continents: { ...en.continents, europe: 'Europa' },
    events: { ...en.events, passed: ({ seat }, who) => `${who(seat).name} passt.` },
  };
  expect(describeMove(pass(1), view, german)).toBe('Europa passt.');
  expect(() => describeMove(pass(1), view, 'de')).toThrow(/'en', 'ru' or a Catalogue/);
});
