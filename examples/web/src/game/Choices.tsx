import type { Face, Move, View } from '@gringo/core';
import { describeMove } from '@gringo/core/text';
import type { ReactElement } from 'react';
import { useWords } from '../words/words.js';
import { PlayingCard } from './PlayingCard.js';

interface Props {
  readonly view: View;
  readonly legal: readonly Move[];
  readonly onMove: (move: Move) => void;
}

/** The viewer's hand, and a control for each legal move that is not made on the table itself. */
export function Choices({ view, legal, onMove }: Props): ReactElement {
  const words = useWords();
  const own = view.players.find(({ seat }) => seat === view.viewer);
  const traveller = view.players.find(({ seat }) => seat === view.expedition?.seat);
  const picks = legal.filter((move) => move.type === 'discard');
  const calls = legal.filter((move) => move.type === 'bid' || move.type === 'pass');
  const hand = (['day', 'night'] as const).flatMap((face) =>
    Array.from({ length: view.hand?.[face] ?? 0 }, (_, copy) => ({ face, key: `${face}${copy}` })),
  );
  const placing = (face: Face): Move | undefined =>
    legal.find((move) => move.type === 'place' && move.face === face);
  const control = (
    move: Move,
    key: string,
    className: string,
    look: ReactElement | string | number,
  ): ReactElement => (
    <button
      key={key}
      type="button"
      data-action
      className={className}
      aria-label={describeMove(move, view, words.language)}
      onClick={() => onMove(move)}
    >
      {look}
    </button>
  );

  if (traveller && picks.length > 0) {
    const back = <PlayingCard continent={traveller.continent} face={null} isUp={false} />;
    return <div className="hand">{picks.map((move) => control(move, `${move.index}`, 'in-hand', back))}</div>;
  }
  return (
    <>
      {own && hand.length > 0 && (
        <fieldset className="hand" aria-label={words.yourHand}>
          {hand.map(({ face, key }) => {
            const move = placing(face);
            const card = <PlayingCard continent={own.continent} face={face} isUp />;
            if (move) return control(move, key, 'in-hand', card);
            return (
              <span key={key} className="in-hand" role="img" aria-label={words.faces[face]}>
                {card}
              </span>
            );
          })}
        </fieldset>
      )}
      {calls.length > 0 && (
        <div className="calls">
          {calls
            .filter((move) => move.type === 'pass')
            .map((move) => control(move, 'pass', 'pass', words.pass))}
          <span aria-hidden="true">{words.bid}</span>
          {calls
            .filter((move) => move.type === 'bid')
            .map((move) => control(move, `${move.amount}`, 'chip', move.amount))}
        </div>
      )}
    </>
  );
}
