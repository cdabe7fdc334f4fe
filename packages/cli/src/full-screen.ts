import { stdin, stdout } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { select, settings } from '@clack/prompts';
import type { Snapshot } from '@gringo/headless';
import cliTruncate from 'cli-truncate';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { drawTable, prompt, tell } from './draw.js';
import { type Question, type Screen, Stopped } from './screen.js';
import { type Language, WORDS } from './words.js';

// The alternate screen has no scrollback, so nobody's cards stay behind.
const ENTER = '\u001b[?1049h';
const CLEAR = '\u001b[H\u001b[J';
const LEAVE = `${CLEAR}\u001b[?1049l\u001b[?25h`;
const CTRL_C = 3;
const SPACE = 32;
/** How long the keys must be still before a hand-over, so that a held or repeated Enter opens nobody's cards. */
const HANDOVER_PAUSE = 400;
/** Two lines of question, and the lines that the prompt leaves around its menu. */
const FIXED_ROWS = 5;

export function openFullScreen(language: Language, interrupt: () => void): Screen {
  const words = WORDS[language];
  const wrap = (text: string): string[] => wrapAnsi(text, stdout.columns || 80, { hard: true }).split('\n');
  const fit = (line: string): string => cliTruncate(line, stdout.columns || 80);
  const paint = (lines: readonly string[]): void => void stdout.write(`${CLEAR}${lines.join('\n')}\n`);
  const leave = (): void => void stdout.write(LEAVE);
  const onKeys = (keys: Buffer): void => {
    keyPresses++;
    if (keys.includes(CTRL_C)) interrupt();
    if (keys.includes(SPACE)) onSpace?.();
  };
  // Keys pressed while nobody is asked must not answer the next question.
  const swallowKeys = (): void => void stdin.setRawMode(true).on('data', onKeys).resume();

  let menuRows = 5;
  let keyPresses = 0;
  let onSpace: (() => void) | undefined;
  let tableAndLog: readonly string[] = [];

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

  async function waitForStillKeys(): Promise<void> {
    const before = keyPresses;
    await sleep(HANDOVER_PAUSE);
    if (keyPresses > before) await waitForStillKeys();
  }

  async function ask(question: Question): Promise<number | 'resign'> {
    paint([...tableAndLog, '']);
    const choice = await choose(question.prompt, [...question.choices, words.resign]);
    if (choice < question.choices.length) return choice;
    paint([...tableAndLog, '']);
    const isSure = (await choose(words.reallyResign(question.name), [words.playOn, words.resign])) === 1;
    return isSure ? 'resign' : ask(question);
  }

  function show({ view, events }: Snapshot, skip?: () => void): void {
    const table = drawTable(view, language).map(fit);
    const spareRows = (stdout.rows || 24) - table.length - FIXED_ROWS;
    menuRows = Math.max(5, Math.ceil(spareRows * 0.6));
    const logRows = Math.min(8, Math.max(1, spareRows - menuRows));
    const log = events
      .slice(-logRows)
      .flatMap((event) => wrap(tell(event, view, language, { you: true })))
      .slice(-logRows);
    tableAndLog = [...table, ...Array<string>(logRows - log.length).fill(''), ...log];
    onSpace = skip;
    const footer = [...wrap(prompt(view, language)), skip ? words.skip : ''];
    paint([...tableAndLog, '', ...footer.map((line) => colours.dim(line))]);
  }

  settings.aliases.delete('escape');
  stdout.write(ENTER);
  process.once('exit', leave);
  swallowKeys();
  return {
    show,
    ask,
    async introduce(paragraphs) {
      paint(paragraphs.flatMap((paragraph) => [...wrap(paragraph), '']));
      await choose(words.keys, [words.begin]);
    },
    async handOver(name) {
      paint([...tableAndLog, '']);
      await waitForStillKeys();
      await choose(words.passKeyboard(name), [words.showCards]);
    },
    close() {
      process.off('exit', leave);
      stdin.off('data', onKeys).setRawMode(false).pause();
      leave();
    },
  };
}
