interface Hooks {
  readonly onOpenedElsewhere: () => void;
  /** The page is back from the browser's cache, where it has heard nothing. */
  readonly onReturn: () => void;
}

/**
 * Tells other tabs that this one has opened the game, and listens for theirs, until the result is called. That keeps
 * a forgotten tab's bots and turn clock from playing. It guards no write, since a tab can miss the message.
 */
export function claimGame(key: string, { onOpenedElsewhere, onReturn }: Hooks): () => void {
  const onShow = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) onReturn();
  };
  addEventListener('pageshow', onShow);
  // The DOM of an app's Jest tests has no channel.
  const channel = globalThis.BroadcastChannel && new BroadcastChannel(`gringo ${key}`);
  channel?.addEventListener('message', onOpenedElsewhere);
  channel?.postMessage('opened');
  return () => {
    removeEventListener('pageshow', onShow);
    channel?.close();
  };
}
