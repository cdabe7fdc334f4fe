import type { Move, Seat, View } from '@gringo/core';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/words.js';
import { Place } from './Place.js';

interface Props {
  readonly view: View;
  /** The seat drawn at the bottom. */
  readonly nearest: Seat;
  /** Keeps the last expedition's cards on the table, though they have gone back to hand. */
  readonly isLookingBack: boolean;
  readonly onReveal?: (move: Move) => void;
  readonly children?: ReactNode;
}

export function Board({ view, nearest, isLookingBack, onReveal, children }: Props): ReactElement {
  const words = useWords();
  const { players, phase, bid } = view;
  const ended = isLookingBack || phase === 'penalty' ? view.expedition : null;
  const expedition = ended ?? (phase === 'expedition' ? view.expedition : null);
  const onTable = players.flatMap((player) => player.stack).length;
  const days = expedition?.reveals.filter(({ face }) => face === 'day').length;

  let [caption, figure] = [words.onTable, `${onTable}`];
  if (bid) [caption, figure] = [words.bidOf(onTable), `${bid.amount}`];
  if (expedition) [caption, figure] = [words.daysFound, `${days} / ${expedition.amount}`];

  return (
    <div className="board" data-phase={phase} data-moves={view.moveCount}>
      <div className="felt" />
      <p className={`centre ${ended?.outcome ?? ''}`}>
        {caption} <strong>{figure}</strong>
      </p>
      <ul>
        {players.map((player) => (
          <Place
            key={player.seat}
            view={view}
            player={player}
            angle={(2 * Math.PI * (player.seat - nearest)) / players.length}
            stack={ended?.stacks[player.seat] ?? player.stack}
            isDeciding={ended?.reveals.at(-1)?.owner === player.seat}
            isToAct={!isLookingBack && view.toAct.includes(player.seat)}
            onReveal={isLookingBack ? undefined : onReveal}
          />
        ))}
      </ul>
      {children}
    </div>
  );
}
