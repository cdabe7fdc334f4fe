import type { Seat, Viewer } from '@gringo/core';
import type { Scene } from './scene.js';

/** Where "Show my cards" is. While it is `undecided` it is drawn in the centre, to be measured. */
export type Spot = 'undecided' | 'centre' | 'panel';

/** What a table offers the person in front of it. `position` counts the events on show. */
export type Mode =
  | { readonly name: 'empty' }
  | { readonly name: 'watching'; readonly round: number }
  | {
      readonly name: 'choosing';
      readonly round: number;
      readonly position: number;
      readonly viewer: Viewer;
      /** False if the last key may have been pressed to go on, so that pressing it again must not make a move. */
      readonly followsPlay: boolean;
    }
  | { readonly name: 'outcome'; readonly position: number; readonly hasNextRound: boolean }
  | { readonly name: 'handOver'; readonly seat: Seat; readonly spot: Spot }
  | { readonly name: 'askingToResign'; readonly viewer: Viewer }
  | { readonly name: 'readingRules' }
  | { readonly name: 'readingNote'; readonly position: number }
  | { readonly name: 'won' }
  | { readonly name: 'stopped' };

export type ModeEvent =
  | { readonly type: 'gameChanged' }
  | { readonly type: 'shown'; readonly scene: Scene; readonly waitsForReader?: boolean }
  | { readonly type: 'rulesPressed' }
  | { readonly type: 'resignPressed'; readonly viewer: Viewer }
  | { readonly type: 'answered' }
  | { readonly type: 'measured'; readonly isUnderLastPress: boolean };

export const EMPTY: Mode = { name: 'empty' };

/** The result is the same object for as long as the same controls are on offer. Any other is a change of screen. */
export function nextMode(mode: Mode, event: ModeEvent): Mode {
  switch (event.type) {
    case 'gameChanged':
    case 'answered':
      return EMPTY;
    case 'shown':
      return modeFor(event.scene, mode, event.waitsForReader);
    case 'rulesPressed':
      return mode.name === 'readingRules' ? EMPTY : { name: 'readingRules' };
    case 'resignPressed':
      return mode.name === 'askingToResign' ? mode : { name: 'askingToResign', viewer: event.viewer };
    case 'measured':
      if (mode.name !== 'handOver' || mode.spot !== 'undecided') return mode;
      return { ...mode, spot: event.isUnderLastPress ? 'panel' : 'centre' };
  }
}

function modeFor(scene: Scene, mode: Mode, waitsForReader = false): Mode {
  const { round, waitingFor } = scene;
  const { viewer } = scene.view;
  const position = scene.events.length;

  if (mode.name === 'askingToResign' && mode.viewer === viewer && scene.isPlaying) return mode;
  if (mode.name === 'readingRules') return mode;
  if (waitsForReader) {
    return mode.name === 'readingNote' && mode.position === position
      ? mode
      : { name: 'readingNote', position };
  }
  if (scene.winner) return mode.name === 'won' ? mode : { name: 'won' };
  if (scene.showsOutcome) {
    if (mode.name === 'outcome' && mode.position === position) return mode;
    return { name: 'outcome', position, hasNextRound: round < scene.view.round };
  }
  if (!scene.isRunning) return mode.name === 'stopped' ? mode : { name: 'stopped' };
  if (waitingFor !== undefined) {
    if (mode.name === 'handOver' && mode.seat === waitingFor) return mode;
    return { name: 'handOver', seat: waitingFor, spot: spotAfter(mode) };
  }
  if (scene.moves.length === 0) {
    return mode.name === 'watching' && mode.round === round ? mode : { name: 'watching', round };
  }
  if (mode.name === 'choosing' && mode.position === position && mode.viewer === viewer) return mode;
  const followsPlay = (mode.name === 'watching' || mode.name === 'choosing') && mode.round === round;
  return { name: 'choosing', round, position, viewer, followsPlay };
}

/** "Show my cards" never takes the place of a button that has just gone, where a late tap would open a hand. */
function spotAfter(mode: Mode): Spot {
  if (mode.name === 'handOver') return mode.spot === 'panel' ? 'centre' : 'panel';
  const hadPanelButton = mode.name === 'askingToResign' || (mode.name === 'outcome' && mode.hasNextRound);
  return hadPanelButton ? 'centre' : 'undecided';
}
