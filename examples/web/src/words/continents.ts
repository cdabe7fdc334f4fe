import { CONTINENTS, type Continent, createGame, viewFor } from '@gringo/core';
import { playerName } from '@gringo/core/text';
import type { Language } from './words.js';

/** An unnamed player goes by their continent, so a table of seven gives all the names. */
const EVERY_CONTINENT = viewFor(createGame({ players: CONTINENTS.length, seed: 0 }), 'spectator');

export function continentName(continent: Continent, language: Language): string {
  return playerName(CONTINENTS.indexOf(continent), EVERY_CONTINENT, language);
}
