import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Chart } from '../src/chart/Chart.js';
import { layOutChart } from '../src/chart/layout.js';
import { extendTrail, wasTaken } from '../src/chart/trail.js';

const layout = await layOutChart();

test("the manual's picture is the chart that runs (npm run reports redraws it)", async () => {
  const colours = { page: '#f6efe1', panel: '#fffcf5', ink: '#26302e', soft: '#59635f', line: '#ddd2bb' };
  const css = readFileSync(new URL('../src/styles/chart.css', import.meta.url), 'utf8')
    .replace(/var\(--([\w-]+)\)/g, (_, name) => colours[name] ?? 'none')
    .replace(/\s+/g, ' ');
  const picture = renderToStaticMarkup(<Chart layout={layout} title="The statechart of Gringo" />)
    .replace('<svg', `<svg width="${layout.width}" height="${layout.height}"`)
    .replace(
      '<defs>',
      `<style>${css}</style><rect width="100%" height="100%" rx="12" fill="${colours.panel}"/><defs>`,
    )
    .replaceAll('<g ', '\n<g ');
  await expect(`${picture}\n`).toMatchFileSnapshot('../../../docs/statechart.svg');
});

test('the last move lights every arrow that it took, and no other', () => {
  const steps = [
    { moveCount: 7, move: 'xstate.init', value: { penalty: 'blindPick' } },
    ...[{ penalty: 'cardGone' }, 'elimination', 'placement'].map((value) => ({
      moveCount: 8,
      move: 'discard',
      value,
    })),
  ];
  const trail = steps.reduce(extendTrail, undefined);
  expect(layout.arrows.filter((arrow) => wasTaken(arrow, trail)).map(({ label }) => label.text)).toEqual([
    'discard',
    'no cards left',
    'next round',
  ]);
});
