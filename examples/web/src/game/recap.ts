import type { BotTurn, View } from '@gringo/core';
import { useEffect, useState } from 'react';

const BOT_PAUSE = 850;
const RECAP_MS = 3500;

/** Bots wait for people to read how an expedition ended. */
export function botDelay({ view, events }: BotTurn): number {
  if (events.at(-1)?.type === 'roundStarted') return RECAP_MS + BOT_PAUSE / 2;
  return view.phase === 'penalty' ? 2 * BOT_PAUSE : BOT_PAUSE;
}

/**
 * True for a few seconds after each round ends, with a function that cuts them short. If someone at this screen is
 * to move, it waits for that call, so that a click meant for "Next round" never lands on another control.
 */
export function useRecap(
  view: View,
  isToMove: boolean,
): readonly [isLookingBack: boolean, moveOn: () => void] {
  const roundsEnded = view.round - (view.winner === null ? 1 : 0);
  const [roundsSeen, setRoundsSeen] = useState(roundsEnded);
  useEffect(() => {
    if (isToMove) return undefined;
    const timer = setTimeout(() => setRoundsSeen(roundsEnded), RECAP_MS);
    return () => clearTimeout(timer);
  }, [roundsEnded, isToMove]);
  // Online, quick players can be on the next expedition before the time is up.
  const isNews = roundsSeen < roundsEnded && view.phase !== 'expedition' && view.phase !== 'penalty';
  return [isNews, () => setRoundsSeen(roundsEnded)];
}
