import { createInterface } from 'node:readline';
import type { Snapshot } from '@gringo/headless';
import { drawTable, tell } from './draw.js';
import { type Screen, Stopped } from './screen.js';
import { type Language, WORDS } from './words.js';

/** For pipes and dumb terminals: each event once, and numbered choices answered by a line of input. */
export function openPlainScreen(language: Language): Screen {
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  let latest: Snapshot | undefined;

  return {
    introduce: async (paragraphs) => console.log(`${paragraphs.join('\n')}\n`),
    // Nobody shares a keyboard through a pipe.
    handOver: async () => {},
    show(snapshot) {
      const news = snapshot.events.slice(latest?.events.length ?? 0);
      for (const event of news) console.log(tell(event, snapshot.view, language));
      latest = snapshot;
    },
    async choose(question, choices) {
      const table = latest ? drawTable(latest.view, language) : [];
      console.log(
        ['', ...table, question, ...choices.map((choice, index) => `  ${index + 1}. ${choice}`)].join('\n'),
      );
      for (;;) {
        const { done, value } = await lines.next();
        if (done) throw new Stopped(1);
        const index = Number(value) - 1;
        if (choices[index] !== undefined) return index;
        console.log(WORDS[language].typeNumber(choices.length));
      }
    },
    close: () => input.close(),
  };
}
