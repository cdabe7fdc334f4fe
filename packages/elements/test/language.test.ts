import { readFileSync } from 'node:fs';
import { createGame, viewFor } from '@gringo/core';
import { describeMove, describePrompt, en, pieceName, themed } from '@gringo/core/text';
import { expect, test } from 'vitest';
import { defineLanguage, englishLabels } from '../src/index.js';
import { labelsIn, localeOf, speechOf } from '../src/language/speech.js';
import { TABLE_LABELS } from '../src/table/words/words.js';

const view = viewFor(createGame({ players: 2 }), 0);
const place = (wishes) => describeMove(view.legalMoves[0], view, localeOf(wishes));
const labels = (wishes) => labelsIn(speechOf(wishes), TABLE_LABELS);

const declared = ['table/words', 'game', 'lesson/words', 'replay', 'chart/words'].flatMap((folder) => {
  const source = readFileSync(new URL(`../src/${folder}/labels.ts`, import.meta.url), 'utf8');
  const [body] = /interface \w*Labels .*?\n}/s.exec(source);
  return [...body.matchAll(/(?:\/\*\*((?:(?!\*\/).)*)\*\/\s*)?readonly (\w+)/gs)].map(
    ([, comment = '', key]) => ({
      key,
      comment: comment.replaceAll(/\s*\n\s*\*/g, '').replaceAll('\\n', '\n'),
    }),
  );
});

test('each label is declared with its English text, and one key means one thing in all four elements', () => {
  expect(new Set(declared.map(({ key }) => key))).toEqual(new Set(Object.keys(englishLabels)));
  const wrong = declared.filter(({ key, comment }) => {
    const label = englishLabels[key];
    return !comment.includes(typeof label === 'string' ? `"${label}"` : '"');
  });
  expect(wrong).toEqual([]);
});

test('a language serves its regions, whatever the case, and a missing word is English', () => {
  defineLanguage('pt', {
    catalogue: { choices: { place: () => 'Pôr.' } },
    labels: { log: 'Registo', hint: 'Dica', round: 'Ronda', resign: undefined },
  });
  defineLanguage('pt-BR', { labels: { log: 'Registro' } });
  const wishes = { lang: 'PT-br' };
  const { log, hint, round, resign } = labels(wishes);
  expect([log, hint, round(1), resign, place(wishes)]).toEqual([
    'Registro',
    'Dica',
    'Ronda',
    'Resign',
    'Pôr.',
  ]);
  expect(describePrompt(view, localeOf(wishes))).toBe("South America's turn: place a card.");
  expect(labels({ lang: 'pt-PT', labels: { hint: 'Ajuda' } })).toMatchObject({
    log: 'Registo',
    hint: 'Ajuda',
  });
  expect(['pt-PT', 'ptx', 'ru-RU', ''].map((lang) => speechOf({ lang }).lang)).toEqual([
    'pt-PT',
    'en',
    'ru',
    'en',
  ]);
});

test.each([
  ['', { labels: {} }],
  [undefined, { labels: {} }],
  ['pl', undefined],
  ['pl', en],
  ['pl', { labels: 'Polish' }],
])('defineLanguage refuses %j with wrong words', (tag, language) => {
  expect(() => defineLanguage(tag, language)).toThrow('defineLanguage needs');
});

test("a theme follows the element's language, and a catalogue that was edited does not", () => {
  const catalogue = themed({ day: 'Роза' });
  expect([
    place({ lang: 'ru', catalogue }),
    place({ lang: 'ru', nouns: 'Роза' }),
    place({ lang: 'en', catalogue, nouns: 'Orchid' }),
    place({ lang: 'ru', catalogue: { ...catalogue, choices: { place: () => 'Mine.' } } }),
  ]).toEqual(['Положить карту «Роза».', 'Положить карту «Роза».', 'Place an Orchid.', 'Mine.']);
});

test('nouns may have spaces, gaps and a plural', () => {
  const locale = localeOf({ lang: 'en', nouns: ' , Wolf / Wolves ,Ribbon,' });
  expect(['day', 'night', 'toucan'].map((piece) => pieceName(piece, locale, 2))).toEqual([
    'Days',
    'Wolves',
    'Ribbons',
  ]);
});
