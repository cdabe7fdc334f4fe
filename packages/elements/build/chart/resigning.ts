import type { AnyStateNode } from 'xstate';
import { type Box, type ChartLayout, LINE_HEIGHT, ROOT, WIDTH } from '../../src/chart/layout.js';
import { type ChartWords, describeEnding } from '../../src/chart/words/words.js';
import { pathOf } from './geometry.js';
import { transitionsOf } from './graph.js';
import { measureLabel, measureText } from './measure.js';

const MARGIN = 8;

/** The root's transitions are all for one event, so they are one arrow, and a box that lists them. */
export function layOutResigning(root: AnyStateNode, words: ChartWords, frame: Box): ChartLayout['resigning'] {
  const transitions = transitionsOf(root);
  const [name, ...others] = new Set(transitions.map(({ event }) => event));
  if (!name || others.length > 0) throw new Error('The chart can draw exactly one event on the root.');

  const lines = transitions.map(({ guard, target }) => describeEnding(guard, target, words));
  const text = measureText(lines.join('\n'), false);
  const top = frame.y + frame.height;
  const width = text.width + 2 * MARGIN;
  const box = { x: WIDTH - 1 - width, y: top + MARGIN, width, height: text.height + MARGIN };
  const y = box.y + box.height / 2;
  const size = measureLabel(name, words, true);
  const x = Math.round((box.x - MARGIN) / 2);
  const label = { name, ...size, x: Math.round(x - size.width / 2), y: top + MARGIN };
  return {
    box,
    arrow: {
      source: ROOT,
      target: ROOT,
      isMove: true,
      label,
      path: pathOf([
        { x, y: top },
        { x, y },
        { x: box.x, y },
      ]),
    },
    endings: transitions.map(({ guard, target }, index) => ({
      name: guard,
      target,
      x: box.x + MARGIN,
      y: box.y + MARGIN / 2 + index * LINE_HEIGHT,
      width: text.width,
      height: LINE_HEIGHT,
    })),
  };
}
