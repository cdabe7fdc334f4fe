import { en as chart } from '../chart/words/en.js';
import type { ChartLabels } from '../chart/words/labels.js';
import { GAME_LABELS, type GameLabels } from '../game/labels.js';
import { REPLAY_LABELS, type ReplayLabels } from '../replay/labels.js';
import { en as table } from '../table/words/en.js';

/** Every label of the four elements. */
export interface AllLabels extends Required<GameLabels>, ReplayLabels, ChartLabels {}

/** The English labels of all four elements: the list to translate for {@link defineLanguage}. */
export const englishLabels: AllLabels = { ...table, ...GAME_LABELS.en, ...REPLAY_LABELS.en, ...chart };
