import { BOT_LEVELS } from '@gringo/bots';
import type { GameRecord, Seat } from '@gringo/core';
import { playerName } from '@gringo/core/text';
import { chartStepOf } from '@gringo/example-server/messages';
import { GringoProvider, useTable } from '@gringo/react';
import { type ReactElement, useReducer, useState } from 'react';
import { ChartPanel } from '../chart/ChartPanel.js';
import { extendTrail } from '../chart/trail.js';
import { GameScreen } from '../game/GameScreen.js';
import { botDelay } from '../game/recap.js';
import { remember } from '../storage.js';
import { useWords } from '../words/words.js';
import { createRecorder } from './inspector.js';
import { download, type Match } from './saved-game.js';
import { useScreen } from './shared-device.js';

interface Props {
  readonly match: Match;
  readonly onLeave: () => void;
  readonly onRematch: (firstSeat: Seat) => void;
  readonly onReview: (record: GameRecord) => void;
}

export function LocalGame({ match: { record, seating }, onLeave, onRematch, onReview }: Props): ReactElement {
  const words = useWords();
  const [trail, followChart] = useReducer(extendTrail, undefined);
  const [recorder] = useState(createRecorder);
  const [isKept, setIsKept] = useState(true);
  const table = useTable({
    restore: record,
    bots: seating.map((level) => level && BOT_LEVELS[level]()),
    botDelay,
    persist: (next) => setIsKept(remember('game', JSON.stringify(next))),
    inspect(message) {
      recorder.inspect(message);
      const step = chartStepOf(message);
      if (step) followChart(step);
    },
  });
  const people = seating.flatMap((level, seat) => (level ? [] : seat));
  const { connection, waitingFor, onReady } = useScreen(table, people);
  const { view } = table.spectator().getSnapshot();

  return (
    <GringoProvider connection={connection}>
      {!isKept && (
        <p className="notice" role="alert">
          {words.cannotSave}
        </p>
      )}
      <GameScreen
        nearest={people[0] ?? 0}
        handover={
          waitingFor === undefined
            ? undefined
            : { name: playerName(waitingFor, view, words.language), onReady }
        }
        tools={
          <>
            <button type="button" className="quiet" onClick={() => download(JSON.stringify(table.save()))}>
              {words.download}
            </button>
            <button type="button" className="quiet" onClick={onLeave}>
              {words.newGame}
            </button>
          </>
        }
        chart={
          <ChartPanel trail={trail}>
            <button type="button" title={words.inspectorNote} onClick={recorder.open}>
              {words.inspector}
            </button>
          </ChartPanel>
        }
        afterwards={
          <>
            <button type="button" data-action onClick={() => onReview(table.save())}>
              {words.review}
            </button>
            <button type="button" data-action className="primary" onClick={() => onRematch(view.winner ?? 0)}>
              {words.rematch}
            </button>
          </>
        }
      />
    </GringoProvider>
  );
}
