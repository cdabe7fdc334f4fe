import { html, nothing, type TemplateResult } from 'lit';
import { type Action, drawAction } from './draw/buttons.js';
import { drawChoices } from './draw/choices.js';
import type { Panel } from './draw/panel.js';
import type { Screen } from './draw/screen.js';
import type { Tool } from './draw/toolbar.js';
import type { Mode } from './mode.js';

/** What a person can do besides moving. One that is left out is not on offer now. */
export interface Commands {
  readonly nextRound: () => void;
  readonly show: () => void;
  /** Answers the question about resigning. */
  readonly answer: (resigns: boolean) => void;
  readonly toggleRules: () => void;
  /** Goes on after a note that waits to be read. */
  readonly readOn?: Action;
  readonly skip?: () => void;
  readonly hide?: () => void;
  readonly hint?: { readonly toggle: () => void; readonly isOn: boolean; readonly text: string };
  readonly askToResign?: () => void;
  /** The element's own buttons, for when the game is over or has stopped. */
  readonly afterwards?: readonly Action[];
  readonly onResultSlotChange: () => void;
}

/** What the panel says and offers in this mode. */
export function panelFor(mode: Mode, screen: Screen, commands: Commands): Panel {
  const { scene, words, isLocked, areToolsLocked } = screen;
  const { labels } = words;
  const { answer, skip, hint, afterwards } = commands;
  const tell = (from: number, to?: number): string => words.events(scene.news.slice(from, to));
  const news = (from: number): string =>
    scene.isExpeditionOff ? `${tell(from)} ${labels.expeditionOff}`.trim() : tell(from);
  const choices = skip ? drawAction({ label: labels.skip, run: skip }, areToolsLocked) : drawChoices(screen);

  switch (mode.name) {
    case 'askingToResign': {
      const actions: Action[] = [
        { label: labels.cancelResign, rank: 'main', run: () => answer(false) },
        { label: labels.confirmResign, run: () => answer(true) },
      ];
      return { prompt: labels.askResign, news: '', actions };
    }
    case 'readingRules': {
      const lines = words.rules().map((line) => html`<li>${line}</li>`);
      return {
        prompt: labels.howToPlay,
        news: '',
        actions: [{ label: labels.backToGame, rank: 'main', run: commands.toggleRules }],
        choices: html`<ul class="rules" part="rules">${lines}</ul>`,
      };
    }
    case 'readingNote': {
      const told = scene.showsOutcome
        ? { prompt: tell(0, 1), news: news(1) }
        : { prompt: words.prompt(), news: news(0) };
      return { ...told, actions: commands.readOn && [commands.readOn], choices };
    }
    case 'won': {
      const slot = html`<slot name="result" aria-disabled=${isLocked || nothing} @slotchange=${commands.onResultSlotChange}></slot>`;
      return { prompt: tell(-1), news: tell(0, -1), actions: afterwards, choices: slot };
    }
    case 'handOver': {
      const actions = mode.spot === 'panel' ? [showAction(screen, commands)] : [];
      return { prompt: `${words.prompt()} ${labels.lookAway}`, news: news(0), actions };
    }
    case 'outcome': {
      const next: Action = { label: labels.nextRound, rank: 'main', run: commands.nextRound };
      return { prompt: tell(0, 1), news: news(1), actions: mode.hasNextRound ? [next] : [], choices };
    }
    case 'stopped':
      return { prompt: words.prompt(), news: news(0), actions: afterwards, choices };
    default:
      return { prompt: words.prompt(), news: hint?.text || news(0), choices };
  }
}

/** The button in the middle of the table, if this mode has one. */
export function centreFor(mode: Mode, screen: Screen, commands: Commands): TemplateResult | undefined {
  if (mode.name !== 'handOver' || mode.spot === 'panel') return undefined;
  return drawAction(showAction(screen, commands), screen.isLocked);
}

function showAction({ words }: Screen, { show }: Commands): Action {
  return { label: words.labels.show, rank: 'prominent', run: show };
}

export function toolsFor({ scene, words: { labels }, pending }: Screen, commands: Commands): Tool[] {
  const { hint, hide, askToResign } = commands;
  const tools: (Tool | undefined)[] = [
    hint && {
      icon: 'bulb',
      label: labels.hint,
      run: hint.toggle,
      isOff: scene.moves.length === 0,
      isPressed: hint.isOn,
    },
    { icon: 'question', label: labels.howToPlay, run: commands.toggleRules },
    hide && { icon: 'closedEye', label: labels.hide, run: hide },
    askToResign && { icon: 'flag', label: labels.resign, run: askToResign, isOff: pending !== undefined },
  ];
  return tools.filter((tool) => tool !== undefined);
}
