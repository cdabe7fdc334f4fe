import type { Continent, Face } from '@gringo/core';
import type { ReactElement } from 'react';
import { Animal } from '../art/Animal.js';
import { CardFace } from '../art/CardFace.js';

interface Props {
  readonly continent: Continent;
  readonly face: Face | null;
  readonly isUp: boolean;
}

/** Flips when `isUp` changes. A face-down card whose face the viewer knows shows it in a corner. */
export function PlayingCard({ continent, face, isUp }: Props): ReactElement {
  return (
    <span className={`card ${continent} ${isUp ? 'up' : 'down'}`}>
      <span className="card-back">
        <Animal continent={continent} />
        {face && !isUp && (
          <span className="peek">
            <CardFace face={face} />
          </span>
        )}
      </span>
      <span className="card-front">{face && <CardFace face={face} />}</span>
    </span>
  );
}
