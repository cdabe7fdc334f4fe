// @vitest-environment happy-dom
import { gringoMachine } from '@gringo/core';
import { render } from 'lit';
import { expect, test } from 'vitest';
import { descendantsOf, transitionsOf } from '../build/chart/graph.js';
import { layOutChart } from '../build/chart/lay-out.js';
import { theme } from '../src/base/theme.js';
import { ROOT, START, WIDTH } from '../src/chart/layout.js';
import { drawChart } from '../src/chart/picture.js';
import { pictureStyles } from '../src/chart/styles.js';
import { chartWords } from '../src/chart/words/words.js';

const { root } = gringoMachine;
const layouts = {
  en: await layOutChart(root, chartWords({ lang: 'en' })),
  ru: await layOutChart(root, chartWords({ lang: 'ru' })),
};

test('the shipped layout is that of the machine that runs (npm run reports redraws it)', async () => {
  const text = JSON.stringify(layouts).replaceAll(/\{"(id|source)"/g, '\n$&');
  await expect(`${text}\n`).toMatchFileSnapshot('../src/chart/layout.json');
});

test("the manual's picture is the element's, in the light theme (npm run reports redraws it)", async () => {
  const lightColour = (name) => theme.join('').match(`${name}:.*?(#\\w+)`)?.[1] ?? 'none';
  const css = pictureStyles.cssText
    .replaceAll(/var\((.+?)\)/g, (_, name) => lightColour(name))
    .replaceAll(/\s+/g, ' ');
  const holder = document.createElement('div');
  render(drawChart(layouts.en, chartWords({ lang: 'en' })), holder);
  const picture = holder.innerHTML
    .replaceAll(/<!--.*?-->|<\?.*?>| part=".*?"/g, '')
    .replaceAll(/>\s+</g, '><')
    .replace('<svg', `<svg width="${WIDTH * 1.25}" height="${layouts.en.height * 1.25}"`)
    .replace(
      '<defs>',
      `<style>${css}</style><rect width="100%" height="100%" rx="12" fill="${lightColour('--_panel')}"/><defs>`,
    )
    .replaceAll(/<(g|path) class/g, '\n$&');
  await expect(`${picture}\n`).toMatchFileSnapshot('../../../docs/statechart.svg');
});

test.each(['en', 'ru'])(
  '%s: every transition of the machine is drawn, and resigning is one arrow',
  (language) => {
    const { states, arrows, resigning } = layouts[language];
    const drawn = [
      ...arrows.filter(({ source }) => source !== START).map(({ source, target }) => `${source} ${target}`),
      ...states.flatMap(({ id, loops }) => loops.map(() => `${id} null`)),
      ...resigning.endings.map(({ target }) => `${root.id} ${target}`),
    ];
    const real = [root, ...descendantsOf(root)].flatMap(transitionsOf);
    expect(drawn.sort()).toEqual(real.map(({ source, target }) => `${source} ${target}`).sort());
    expect([...arrows, resigning.arrow].filter(({ label }) => label.name === 'resign')).toHaveLength(1);
  },
);

test.each(['en', 'ru'])(
  '%s: there are words for each state and label of the machine, and for no other',
  (language) => {
    const { states, labels } = chartWords({ lang: language });
    const nodes = descendantsOf(root);
    expect(Object.keys(states)).toEqual([START, ...nodes.map(({ id }) => id), ROOT]);
    const names = [
      ...[root, ...nodes].flatMap(transitionsOf).map(({ event, guard }) => event ?? guard),
      ...transitionsOf(root).map(({ guard }) => guard),
    ];
    expect(new Set(Object.keys(labels))).toEqual(new Set(names));
  },
);
