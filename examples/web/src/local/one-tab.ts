import { useEffect, useState } from 'react';

/**
 * Two tabs that played one game would each run its bots. So a tab announces the game that it opens, and any other
 * tab that has the game steps back. Gives whether this one has stepped back, and a function to take the game again.
 */
export function useOneTab(gameId: string): readonly [isElsewhere: boolean, takeBack: () => void] {
  const [isElsewhere, setIsElsewhere] = useState(false);
  useEffect(() => {
    if (isElsewhere) return undefined;
    const channel = new BroadcastChannel(`gringo.game.${gameId}`);
    const openedAt = Date.now();
    channel.onmessage = ({ data: otherOpenedAt }) => otherOpenedAt > openedAt && setIsElsewhere(true);
    channel.postMessage(openedAt);
    return () => channel.close();
  }, [gameId, isElsewhere]);
  return [isElsewhere, () => setIsElsewhere(false)];
}
