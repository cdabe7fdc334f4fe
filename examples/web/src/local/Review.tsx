import { eventsFor, type Viewer, viewFor } from '@gringo/core';
import { describeEvent, playerName } from '@gringo/core/text';
import { type ReactElement, useMemo, useState } from 'react';
import { ChartPanel } from '../chart/ChartPanel.js';
import { Board } from '../game/Board.js';
import { Choices } from '../game/Choices.js';
import { Layout } from '../game/Layout.js';
import { useWords } from '../words/words.js';
import { momentOf } from './moment.js';
import type { Match } from './saved-game.js';

interface Props {
  readonly match: Match;
  readonly onPlay: (match: Match) => void;
  readonly onClose: () => void;
}

/** Steps through a saved game, as any one viewer saw it. */
export function Review({ match, onPlay, onClose }: Props): ReactElement {
  const words = useWords();
  const { record } = match;
  const last = record.moves.length;
  const [moveCount, setMoveCount] = useState(0);
  const [viewer, setViewer] = useState<Viewer>('spectator');
  const moment = useMemo(() => momentOf(record, moveCount), [record, moveCount]);
  const view = viewFor(moment.state, viewer);
  const events = eventsFor(moment.events, viewer);
  const isRoundOver = moment.news.some(({ type }) => type === 'roundStarted' || type === 'gameWon');
  const step = (label: string, sign: string, to: number): ReactElement => (
    <button
      type="button"
      className="chip"
      aria-label={label}
      onClick={() => setMoveCount(Math.max(0, Math.min(last, to)))}
    >
      {sign}
    </button>
  );

  return (
    <Layout
      view={view}
      events={events}
      isLookingBack={isRoundOver}
      chart={<ChartPanel trail={moment.trail} />}
      tools={
        <>
          <button
            type="button"
            className="quiet"
            onClick={() =>
              onPlay({ ...match, record: { ...record, moves: record.moves.slice(0, moveCount) } })
            }
          >
            {words.playFromHere}
          </button>
          <button type="button" className="quiet" onClick={onClose}>
            {words.close}
          </button>
        </>
      }
    >
      <section className="play">
        <Board view={view} nearest={viewer === 'spectator' ? 0 : viewer} isLookingBack={isRoundOver} />
        <div className="panel controls">
          <div className="stepper">
            {step(words.steps.first, '«', 0)}
            {step(words.steps.back, '‹', moveCount - 1)}
            <input
              type="range"
              max={last}
              value={moveCount}
              aria-label={words.review}
              aria-valuetext={words.moveOf(moveCount, last)}
              onChange={({ target }) => setMoveCount(target.valueAsNumber)}
            />
            {step(words.steps.forward, '›', moveCount + 1)}
            {step(words.steps.last, '»', last)}
          </div>
          <p className="prompt">
            <strong>{words.moveOf(moveCount, last)}</strong>{' '}
            <span>{moment.news.map((event) => describeEvent(event, view, words.language)).join(' ')}</span>
          </p>
          <div className="choices">
            <label>
              {words.seenBy}{' '}
              <select
                value={viewer}
                onChange={({ target: { value } }) => setViewer(value === 'spectator' ? value : Number(value))}
              >
                <option value="spectator">{words.spectator}</option>
                {view.players.map(({ seat }) => (
                  <option key={seat} value={seat}>
                    {playerName(seat, view, words.language)}
                  </option>
                ))}
              </select>
            </label>
            <Choices view={view} legal={[]} onMove={() => {}} />
          </div>
        </div>
      </section>
    </Layout>
  );
}
