import { stdin } from 'node:process';
import type { Snapshot } from '@gringo/headless';
import { drawTable, tell } from './draw.js';
import { readLines } from './lines.js';
import { type Screen, Stopped } from './screen.js';
import { type Language, WORDS } from './words.js';

/** Endless input that never answers, as from `yes`, must not make endless output. */
const MAX_WRONG_ANSWERS = 10_000;

/** For pipes and dumb terminals: each event once, and numbered choices answered by a line of input. */
export function openPlainScreen(language: Language): Screen {
  const words = WORDS[language];
  const lines = readLines(stdin);
  let latest: Snapshot | undefined;

  return {
    introduce: async (paragraphs) => console.log(`${paragraphs.join('\n')}\n${words.typeResign}\n`),
    // Nobody shares a keyboard through a pipe.
    handOver: async () => {},
    show(snapshot) {
      const news = snapshot.events.slice(latest?.events.length ?? 0);
      for (const event of news) console.log(tell(event, snapshot.view, language, { you: true }));
      latest = snapshot;
    },
    async ask({ prompt, choices }) {
      const table = latest ? drawTable(latest.view, language) : [];
      const menu = choices.map((choice, index) => `  ${index + 1}. ${choice}`);
      console.log(['', ...table, prompt, ...menu].join('\n'));
      for (let wrong = 0; wrong < MAX_WRONG_ANSWERS; wrong++) {
        const { done, value } = await lines.next();
        if (done) throw new Stopped(1);
        // Resigning has no number, so that a wrong number can never give a game up.
        if (['resign', words.resign.toLowerCase()].includes(value.trim().toLowerCase())) return 'resign';
        const index = Number(value) - 1;
        if (choices[index] !== undefined) return index;
        console.log(`${words.typeNumber(choices.length)} ${words.typeResign}`);
      }
      throw new Error(`${MAX_WRONG_ANSWERS} lines of input in a row were no answer.`);
    },
    close: () => void stdin.destroy(),
  };
}
