import type { AnyStateNode } from 'xstate';
import { type Box, type Label, LINE_HEIGHT, widthOf } from '../../src/chart/layout.js';
import type { ChartWords } from '../../src/chart/words/words.js';
import { loopsOf } from './graph.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A state's size, with its title and its loops placed from its own top left corner. */
export interface StateSize extends Size {
  readonly title: Box;
  readonly loops: readonly Label[];
}

const PADDING = 6;
const STATE_HEIGHT = 24;

export function measureLabel(name: string, words: ChartWords, isBold: boolean): Size {
  return measureText(required(words.labels[name], name), isBold);
}

export function measureTitle(id: string, words: ChartWords): Size {
  return measureText(required(words.states[id], id)[0], true);
}

export function measureState(node: AnyStateNode, words: ChartWords): StateSize {
  const title = { x: PADDING, y: (STATE_HEIGHT - LINE_HEIGHT) / 2, ...measureTitle(node.id, words) };
  let right = title.x + title.width;
  const loops = loopsOf(node).map((name) => {
    const width = measureLabel(name, words, false).width + PADDING;
    const x = right + 3;
    right = x + width;
    return { name, x, y: 4, width, height: STATE_HEIGHT - 8 };
  });
  return { width: right + (loops.length > 0 ? 4 : PADDING), height: STATE_HEIGHT, title, loops };
}

export function measureText(text: string, isBold: boolean): Size {
  const lines = text.split('\n');
  return {
    width: Math.max(...lines.map((line) => widthOf(line, isBold))) + 2,
    height: lines.length * LINE_HEIGHT,
  };
}

function required<Words>(words: Words | undefined, name: string): Words {
  if (words === undefined)
    throw new Error(`The flow has "${name}". Add it to src/chart/words in each language.`);
  return words;
}
