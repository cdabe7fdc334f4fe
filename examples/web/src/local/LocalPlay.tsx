import { createGame, type GameOptions, makeRecord } from '@gringo/core';
import { type ReactElement, useEffect, useState } from 'react';
import { Rules } from '../game/Rules.js';
import { NewOnlineTable } from '../online/NewOnlineTable.js';
import { recall, remember } from '../storage.js';
import { useWords } from '../words/words.js';
import { LocalGame } from './LocalGame.js';
import { Review } from './Review.js';
import { SetUp } from './SetUp.js';
import { download, type Match, openMatch, type Seating } from './saved-game.js';

type Scene =
  | {
      readonly name: 'home';
      readonly notice?: 'otherTab' | { readonly reason: string; readonly text?: string };
    }
  | { readonly name: 'playing' | 'reviewing'; readonly match: Match; readonly key: number };

let matches = 0;

/** Everything that happens on this device alone: setting up, playing, and stepping through a game. */
export function LocalPlay(): ReactElement {
  const words = useWords();
  const [scene, setScene] = useState(savedScene);
  const goHome = (): void => setScene({ name: 'home' });

  // Two tabs would overwrite each other's moves, so the one that did not move steps back.
  useEffect(() => {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === 'gringo.game')
        setScene((now) => (now.name === 'playing' ? { name: 'home', notice: 'otherTab' } : now));
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, []);

  function play(match: Match): void {
    remember('game', JSON.stringify(match.record));
    setScene({ name: 'playing', match, key: ++matches });
  }

  function deal(options: GameOptions, seating: Seating): void {
    play({ record: { ...makeRecord(createGame(options).options, []), meta: { bots: seating } }, seating });
  }

  async function open(file: File): Promise<void> {
    // More than the largest record, so that a film chosen by mistake is refused without being read.
    const opened = openMatch(new Uint8Array(await file.slice(0, 9_000_000).arrayBuffer()));
    setScene(
      opened.ok
        ? { name: 'reviewing', match: opened.match, key: ++matches }
        : { name: 'home', notice: { reason: opened.error.message } },
    );
  }

  if (scene.name === 'playing') {
    const { match, key } = scene;
    return (
      <LocalGame
        key={key}
        match={match}
        onLeave={goHome}
        onRematch={(firstSeat) =>
          deal({ ...match.record.options, firstSeat, seed: undefined }, match.seating)
        }
        onReview={(record) => setScene({ name: 'reviewing', match: { ...match, record }, key: ++matches })}
      />
    );
  }
  if (scene.name !== 'home')
    return <Review key={scene.key} match={scene.match} onPlay={play} onClose={goHome} />;

  const { notice } = scene;
  const brokenText = notice === 'otherTab' ? undefined : notice?.text;
  return (
    <div className="home">
      <p className="tagline">{words.tagline}</p>
      {notice && (
        <p className="notice" role="alert">
          {notice === 'otherTab' ? words.otherTab : words.cannotOpen(notice.reason)}{' '}
          {brokenText !== undefined && (
            <button type="button" onClick={() => download(brokenText)}>
              {words.download}
            </button>
          )}
        </p>
      )}
      <div>
        <SetUp onDeal={deal} />
        <div className="buttons">
          {recall('game') !== null && brokenText === undefined && (
            <button type="button" onClick={() => setScene(savedScene)}>
              {words.goOn}
            </button>
          )}
          <label className="button">
            {words.openFile}
            <input
              type="file"
              className="spoken"
              accept=".json,application/json"
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) void open(file);
                target.value = '';
              }}
            />
          </label>
        </div>
      </div>
      <div>
        {import.meta.env.VITE_ONLINE && <NewOnlineTable />}
        <Rules isOpen />
      </div>
    </div>
  );
}

function savedScene(): Scene {
  const text = recall('game');
  if (text === null) return { name: 'home' };
  const opened = openMatch(text);
  if (opened.ok) return { name: 'playing', match: opened.match, key: 0 };
  return { name: 'home', notice: { reason: opened.error.message, text } };
}
