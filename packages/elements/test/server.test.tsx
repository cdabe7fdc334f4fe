import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import * as elements from '../src/index.js';
import { GringoGame, GringoReplay } from '../src/react/index.js';

test('every entry can be imported where there is no DOM, and the components render their bare tags', () => {
  expect(globalThis.document).toBeUndefined();
  const complain = vi.spyOn(console, 'error');
  expect(
    Object.keys(elements)
      .filter((name) => name.startsWith('Gringo'))
      .sort(),
  ).toEqual(['Chart', 'Game', 'Replay', 'Table'].map((name) => `Gringo${name}Element`));
  expect(renderToString(<GringoGame className="wide" players={3} onSave={() => {}} />)).toBe(
    '<gringo-game class="wide"></gringo-game>',
  );
  // A record holds every secret, so it must not end up in the HTML.
  expect(renderToString(<GringoReplay record="{}" />)).toBe('<gringo-replay></gringo-replay>');
  expect(complain).not.toHaveBeenCalled();
});
