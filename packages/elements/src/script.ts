// The entry of `gringo.js`, for a page with no bundler: it defines the four tags, and the global `Gringo`.

import { themed } from '@gringo/core/text';
import { connect } from '@gringo/online/client';
import { defineLanguage, englishLabels, guardPresses } from './index.js';

// A second copy of the script defines no tags, so its languages would reach no element.
if (!Object.hasOwn(globalThis, 'Gringo')) {
  Object.assign(globalThis, { Gringo: { connect, defineLanguage, englishLabels, guardPresses, themed } });
}
