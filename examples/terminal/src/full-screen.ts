import { stdin, stdout } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { select, settings } from '@clack/prompts';
import type { Snapshot } from '@gringo/headless';
import cliTruncate from 'cli-truncate';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { drawTable, tell } from './draw.js';
import { type Screen, Stopped } from './screen.js';
import { type Language, WORDS } from './words.js';

// The alternate screen has no scrollback, so nobody's cards stay behind.
const ENTER = '\u001b[?1049h';
const CLEAR = '\u001b[H\u001b[J';
const LEAVE = `${CLEAR}\u001b[?1049l\u001b[?25h`;
const CTRL_C = 3;
/** Long enough that a second press of Enter does not open the next player's cards. */
const HANDOVER_PAUSE = 400;
/** The hint, the question, and the lines that the prompt leaves below its menu. */
const FIXED_ROWS = 4;

export function openFullScreen(language: Language, interrupt: () => void): Screen {
  const words = WORDS[language];
  const wrap = (text: string): string[] => wrapAnsi(text, stdout.columns || 80, { hard: true }).split('\n');
  const fit = (line: string): string => cliTruncate(line, stdout.columns || 80);
  const paint = (lines: readonly string[]): void => void stdout.write(`${CLEAR}${lines.join('\n')}\n`);
  const leave = (): void => void stdout.write(LEAVE);
  const onKeys = (keys: Buffer): void => {
    if (keys.includes(CTRL_C)) interrupt();
  };
  // Keys pressed while nobody is asked must not answer the next question.
  const swallowKeys = (): void => void stdin.setRawMode(true).on('data', onKeys).resume();

  let menuRows = 5;

  async function choose(message: string, choices: readonly string[]): Promise<number> {
    stdin.off('data', onKeys);
    const options = choices.map((label, value) => ({ label, value }));
    const choice = await select({
      message,
      options,
      maxItems: menuRows,
      withGuide: false,
      showInstructions: false,
    });
    swallowKeys();
    if (typeof choice !== 'number') throw new Stopped(130);
    return choice;
  }

  function show({ view, events }: Snapshot): void {
    const table = drawTable(view, language).map(fit);
    const spareRows = (stdout.rows || 24) - table.length - FIXED_ROWS;
    menuRows = Math.max(5, Math.ceil(spareRows * 0.6));
    const logRows = Math.min(8, Math.max(1, spareRows - menuRows));
    const log = events
      .slice(-logRows)
      .flatMap((event) => wrap(tell(event, view, language)))
      .slice(-logRows);
    paint([
      ...table,
      ...Array<string>(logRows - log.length).fill(''),
      ...log,
      colours.dim(fit(words.hints[view.phase])),
    ]);
  }

  settings.aliases.delete('escape');
  stdout.write(ENTER);
  process.once('exit', leave);
  swallowKeys();
  return {
    show,
    choose,
    async introduce(paragraphs, proceed) {
      paint([...paragraphs.flatMap((paragraph) => [...wrap(paragraph), ''])]);
      await choose(words.keys, [proceed]);
    },
    async handOver(name) {
      await sleep(HANDOVER_PAUSE);
      await choose(words.passKeyboard(name), [words.showCards]);
    },
    close() {
      process.off('exit', leave);
      stdin.off('data', onKeys).setRawMode(false).pause();
      leave();
    },
  };
}
