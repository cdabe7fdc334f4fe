import { html } from 'lit';
import { type Action, drawAction } from './draw/buttons.js';
import { drawChoices } from './draw/choices.js';
import type { Panel } from './draw/panel.js';
import type { Screen } from './draw/screen.js';
import type { Tool } from './draw/toolbar.js';

/** What a person can do besides moving. One that is left out is not on offer now. */
export interface Commands {
  readonly nextRound: () => void;
  readonly skip?: () => void;
  /** "Show my cards", when it is in the panel and not on the table. */
  readonly show?: Action;
  readonly hide?: () => void;
  readonly hint?: { readonly toggle: () => void; readonly isOn: boolean; readonly text: string };
  readonly askToResign?: () => void;
  /** The answers, while the question is being asked. */
  readonly resignation?: { readonly confirm: () => void; readonly cancel: () => void };
  /** The element's own buttons, for when the game is over or has stopped. */
  readonly afterwards?: readonly Action[];
  readonly onResultSlotChange: () => void;
}

/** What the panel says and offers in this scene. */
export function panelFor(screen: Screen, commands: Commands): Panel {
  const { scene, words } = screen;
  const { labels } = words;
  const { skip, show, hint, resignation, afterwards } = commands;
  const tell = (from: number, to?: number): string => words.events(scene.news.slice(from, to));

  if (resignation) {
    const actions: Action[] = [
      { label: labels.cancelResign, rank: 'main', run: resignation.cancel },
      { label: labels.confirmResign, run: resignation.confirm },
    ];
    return { prompt: labels.askResign, news: '', actions };
  }
  if (scene.winner) {
    const choices = html`<slot name="result" @slotchange=${commands.onResultSlotChange}></slot>`;
    return { prompt: tell(-1), news: tell(0, -1), actions: afterwards, choices };
  }
  if (scene.waitingFor !== undefined) {
    return { prompt: `${words.prompt()} ${labels.lookAway}`, news: tell(0), actions: show && [show] };
  }
  const choices = skip ? drawAction({ label: labels.skip, run: skip }, false) : drawChoices(screen);
  if (scene.showsOutcome) {
    const next: Action = { label: labels.nextRound, rank: 'main', run: commands.nextRound };
    const actions = scene.round < scene.view.round ? [next] : [];
    return { prompt: tell(0, 1), news: tell(1), actions, choices };
  }
  return { prompt: words.prompt(), news: hint?.text || tell(0), actions: afterwards, choices };
}

/** A tool that is not on offer leaves a gap, so that each of the others stays the same button. */
export function toolsFor(
  { scene, words: { labels }, pending }: Screen,
  commands: Commands,
): (Tool | undefined)[] {
  const { hint, hide, askToResign } = commands;
  return [
    hint && {
      icon: 'bulb',
      label: labels.hint,
      run: hint.toggle,
      isOff: scene.moves.length === 0,
      isPressed: hint.isOn,
    },
    hide && { icon: 'closedEye', label: labels.hide, run: hide },
    askToResign && { icon: 'flag', label: labels.resign, run: askToResign, isOff: pending !== undefined },
  ];
}
