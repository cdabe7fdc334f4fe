import type { Card, Move, PlayerView, View } from '@gringo/core';
import { describeMove, playerName } from '@gringo/core/text';
import type { CSSProperties, ReactElement } from 'react';
import { Animal } from '../art/Animal.js';
import { Toucan } from '../art/Toucan.js';
import { useWords } from '../words/words.js';
import { PlayingCard } from './PlayingCard.js';

interface Props {
  readonly view: View;
  readonly player: PlayerView;
  /** Clockwise from the bottom of the table, in radians. */
  readonly angle: number;
  readonly stack: readonly Card[];
  /** Whether this stack holds the card that ended the expedition. */
  readonly isDeciding: boolean;
  readonly isToAct: boolean;
  readonly onReveal?: (move: Move) => void;
}

/** One player at the table, and the stack in front of them. */
export function Place({ view, player, angle, stack, isDeciding, isToAct, onReveal }: Props): ReactElement {
  const words = useWords();
  const { seat, continent, toucans, handCount, passed, eliminated } = player;
  const name = playerName(seat, view, words.language);
  const reveal = view.legalMoves.find((move) => move.type === 'reveal' && move.target === seat);
  const faces = stack.toReversed().map(({ face }) => (face ? words.faces[face] : words.hiddenCard));
  const description = words.describeStack(name, faces.join(', '));
  const deciding = isDeciding ? stack.findIndex((card) => card.revealed) : -1;
  const cards = numbered(stack.length).map((position) => (
    <span key={position} className={`slot ${position === deciding ? 'deciding' : ''}`}>
      <PlayingCard
        continent={continent}
        face={stack[position]?.face ?? null}
        isUp={stack[position]?.revealed ?? false}
      />
    </span>
  ));
  const style = {
    '--x': (-Math.sin(angle)).toFixed(3),
    '--y': Math.cos(angle).toFixed(3),
    '--cards': stack.length,
  };

  return (
    <li className={`place ${continent}`} style={style as CSSProperties} data-seat={seat}>
      <div className={`player ${isToAct ? 'to-act' : ''} ${eliminated ? 'eliminated' : ''}`}>
        <span className="portrait">
          <Animal continent={continent} />
          <span className="toucans">
            {numbered(toucans).map((number) => (
              <Toucan key={number} />
            ))}
          </span>
          {view.bid?.seat === seat && (
            <span key={view.bid.amount} className="bubble bid">
              <span className="spoken">{words.bid} </span>
              {view.bid.amount}
            </span>
          )}
          {(passed || eliminated) && <span className="bubble">{eliminated ? words.out : words.passed}</span>}
        </span>
        <bdi className="name" title={name}>
          {name}
        </bdi>
        <span className="held" role="img" aria-label={words.describeSeat(toucans, handCount)}>
          {numbered(handCount).map((number) => (
            <i key={number} />
          ))}
        </span>
      </div>
      <div className="stack">
        <span className="fan" role="img" aria-label={description}>
          {cards}
        </span>
        {reveal && onReveal && (
          <button
            type="button"
            data-action
            aria-label={describeMove(reveal, view, words.language)}
            onClick={() => onReveal(reveal)}
          />
        )}
      </div>
    </li>
  );
}

function numbered(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
