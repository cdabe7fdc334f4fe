import type { PlayerView, View } from '@gringo/core';
import { playerName } from '@gringo/core/text';
import type { ReactElement } from 'react';
import { Animal } from '../art/Animal.js';
import { Toucan } from '../art/Toucan.js';
import { useWords } from '../words/words.js';

export function Victory({
  view,
  winner,
}: {
  readonly view: View;
  readonly winner: PlayerView;
}): ReactElement {
  const words = useWords();
  return (
    <div className="victory">
      <div className="laurels">
        <Toucan />
        <Animal continent={winner.continent} />
        <Toucan />
      </div>
      <h2>{words.wins(playerName(winner.seat, view, words.language))}</h2>
    </div>
  );
}
