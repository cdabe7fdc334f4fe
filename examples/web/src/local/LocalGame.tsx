import { analyse, BOT_LEVELS } from '@gringo/bots';
import type { GameRecord } from '@gringo/core';
import { GringoTable } from '@gringo/elements/react';
import { sharedDevice } from '@gringo/headless';
import { GringoProvider, useTable } from '@gringo/react';
import { type ReactElement, useMemo, useState } from 'react';
import { gameHref, go, HOME, reviewHref } from '../address.js';
import { takeFocus } from '../game/focus.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { download, type SavedGame } from '../games/saved-game.js';
import { dealGame } from '../games/store.js';
import { InspectorButton } from '../inspector/InspectorButton.js';
import { createRecorder } from '../inspector/recorder.js';
import { useWords } from '../words/words.js';

interface Props {
  readonly id: string;
  readonly game: SavedGame;
  readonly persist: (record: GameRecord) => void;
}

/** The table runs in this page. The element shows it, and paces the bots' moves. */
export function LocalGame({ id, game: { record, seating, people }, persist }: Props): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const [recorder] = useState(createRecorder);
  const table = useTable({
    restore: record,
    bots: seating.map((level) => level && BOT_LEVELS[level]()),
    // Any delay at all lets the page draw between two bots' moves.
    botDelay: 1,
    allowResign: true,
    // This marks the bots' seats at the table.
    announce: true,
    persist,
    inspect: recorder.inspect,
  });
  const connection = useMemo(() => sharedDevice(table, people), [table, people]);

  function rematch(): void {
    const firstSeat = table.spectator().getSnapshot().view.winner ?? 0;
    go(gameHref(dealGame({ ...record.options, firstSeat, seed: undefined }, seating)));
  }

  return (
    <GringoProvider connection={connection}>
      <GameLayout
        tools={
          <>
            <button type="button" onClick={() => download(id, JSON.stringify(table.save()))}>
              {words.download}
            </button>
            <a className="button" href={HOME}>
              {words.newGame}
            </a>
          </>
        }
        inspector={<InspectorButton recorder={recorder} />}
      >
        <GringoTable
          ref={takeFocus}
          theme={theme}
          pace={PACE}
          analyse={(turn) => analyse(turn, { bots: seating })}
        >
          <button slot="result" type="button" className="primary" onClick={rematch}>
            {words.rematch}
          </button>
          <a
            slot="result"
            className="button"
            href={reviewHref(id, 0, people.length === 1 ? people[0] : 'spectator')}
          >
            {words.review}
          </a>
        </GringoTable>
      </GameLayout>
    </GringoProvider>
  );
}
