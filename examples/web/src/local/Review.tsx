import type { Viewer } from '@gringo/core';
import { GringoReplay } from '@gringo/elements/react';
import { type ReactElement, useId, useMemo } from 'react';
import { gameHref, go, HOME, reviewHref } from '../address.js';
import { takeFocus } from '../game/focus.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { BrokenGame, MissingGame } from '../games/DeadEnd.js';
import { download, readGame } from '../games/saved-game.js';
import { addGame, useStoredText } from '../games/store.js';
import { useWords } from '../words/words.js';

interface Props {
  readonly id: string;
  readonly move: number;
  readonly viewer: Viewer;
}

/** Steps through a saved game as any viewer saw it. The address holds the move and the viewer. */
export function Review({ id, move, viewer }: Props): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const replayId = useId();
  const text = useStoredText(id);
  const read = useMemo(() => (text === null ? undefined : readGame(text)), [text]);
  if (text === null || !read) return <MissingGame />;
  if (!read.ok) return <BrokenGame id={id} text={text} cause={read.error} />;

  const { record, view } = read.game;
  const isAtEnd = move >= record.moves.length;
  const isOver = view.winner !== null;
  // Playing on from an earlier move starts another game, and leaves this one as it is.
  const playOn = (): void =>
    go(gameHref(isAtEnd ? id : addGame({ ...record, moves: record.moves.slice(0, move) })));

  return (
    <GameLayout
      chartFor={replayId}
      tools={
        <>
          <button type="button" onClick={() => download(id, text)}>
            {words.download}
          </button>
          <a className="button" href={HOME}>
            {words.allGames}
          </a>
        </>
      }
    >
      <GringoReplay
        ref={takeFocus}
        id={replayId}
        theme={theme}
        pace={PACE}
        record={record}
        move={move}
        viewer={viewer === 'spectator' || viewer < view.players.length ? viewer : 'spectator'}
        handsWarning={!isOver}
        // Steps replace the address, so Back leaves the review at once.
        onStep={({ detail }) => location.replace(reviewHref(id, detail.move, detail.viewer))}
      >
        <button slot="actions" type="button" disabled={isAtEnd && isOver} onClick={playOn}>
          {words.playFromHere}
        </button>
      </GringoReplay>
    </GameLayout>
  );
}
