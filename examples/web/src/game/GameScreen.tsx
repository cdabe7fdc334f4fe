import type { ErrorCode, Seat } from '@gringo/core';
import { describeEvent } from '@gringo/core/text';
import { useEvents, useMoves, useStatus, useView } from '@gringo/react';
import type { ReactElement, ReactNode } from 'react';
import { useWords, type Words } from '../words/words.js';
import { Board } from './Board.js';
import { Choices } from './Choices.js';
import { useActionControls } from './input.js';
import { Layout } from './Layout.js';
import { type Prompt, promptFor, recapFor } from './prompt.js';
import { useRecap } from './recap.js';
import { Victory } from './Victory.js';

interface Props {
  readonly nearest: Seat;
  readonly tools: ReactNode;
  readonly chart: ReactNode;
  /** Set while a shared device must change hands. */
  readonly handover?: { readonly name: string; readonly onReady: () => void };
  /** What to offer once the game is over. */
  readonly afterwards: ReactNode;
}

/** A game as one connection shows it. It is the same screen for local and online play. */
export function GameScreen({ nearest, tools, chart, handover, afterwards }: Props): ReactElement {
  const words = useWords();
  const [view, events, status] = [useView(), useEvents(), useStatus()];
  const { legal, send, error } = useMoves();
  const [isLookingBack, moveOn] = useRecap(view, legal.length > 0 || handover !== undefined);
  const area = useActionControls();
  const winner = isLookingBack ? undefined : view.players.find(({ seat }) => seat === view.winner);
  const lastEvent = events.at(-1);

  const proceed = (label: string, onClick: () => void): ReactElement => (
    <button key={label} type="button" data-action className="primary" onClick={onClick}>
      {label}
    </button>
  );
  let prompt: Prompt = promptFor(view, words);
  let controls: ReactNode = (
    <Choices key={view.moveCount} view={view} legal={status === 'open' ? legal : []} onMove={send} />
  );
  if (isLookingBack) {
    prompt = recapFor(view, events, words);
    // The last recap ends by itself, and a late click on a button here would land on the rematch.
    controls = view.winner === null && proceed(words.next, moveOn);
  } else if (winner && lastEvent) {
    prompt = [describeEvent(lastEvent, view, words.language), ''];
    controls = <div className="buttons">{afterwards}</div>;
  } else if (handover) {
    prompt = [words.passDevice(handover.name), words.lookAway];
    controls = proceed(words.showCards, handover.onReady);
  }

  return (
    <Layout view={view} events={events} isLookingBack={isLookingBack} tools={tools} chart={chart}>
      <section className="play" ref={area}>
        <Board view={view} nearest={nearest} isLookingBack={isLookingBack} onReveal={send}>
          {winner && <Victory view={view} winner={winner} />}
        </Board>
        <div className={`panel controls ${legal.length > 0 && !isLookingBack ? 'own-turn' : ''}`}>
          <p className="prompt" role="status">
            <strong>{prompt[0]}</strong> <span>{prompt[1]}</span>
          </p>
          <div className="choices">{controls}</div>
          {error && (
            <p className="notice" role="alert">
              {refusalText(error.code, words)}
            </p>
          )}
        </div>
      </section>
    </Layout>
  );
}

/** The screen offers only legal moves, so a refusal is about the network, or about being too late. */
function refusalText(code: ErrorCode, { refused }: Words): string {
  if (code === 'storage-failed') return refused.notStored;
  return code === 'disconnected' || code === 'table-closed' ? refused.lost : refused.late;
}
