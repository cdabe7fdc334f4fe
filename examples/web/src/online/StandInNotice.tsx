import type { Seat } from '@gringo/core';
import { useEvents } from '@gringo/react';
import { type ReactElement, useState } from 'react';
import { Notice } from '../ui/Notice.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly seat: Seat;
  readonly hasStandIn: boolean;
  readonly onBack: () => void;
}

/** Tells a person that a bot is playing for them, or has done so. */
export function StandInNotice({ seat, hasStandIn, onBack }: Props): ReactElement | null {
  const words = useOnlineWords();
  const botMoves = useEvents().filter((event) => event.type === 'botStoodIn' && event.seat === seat).length;
  const [seenMoves, setSeenMoves] = useState(0);
  if (!hasStandIn && botMoves === seenMoves) return null;

  return (
    <Notice>
      {hasStandIn ? words.standIn : words.botMoves(botMoves)}{' '}
      <button
        key={String(hasStandIn)}
        type="button"
        onClick={hasStandIn ? onBack : () => setSeenMoves(botMoves)}
      >
        {hasStandIn ? words.back : words.ok}
      </button>
    </Notice>
  );
}
