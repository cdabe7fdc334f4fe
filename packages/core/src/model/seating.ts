import { CONTINENTS, type Continent, isContinent } from './continent.js';
import { failOptions } from './error.js';
import { hasFields, isBetween } from './input.js';
import type { FilledOptions, PlayerOptions } from './options.js';
import { MAX_SEATS, type Seat } from './seat.js';
import { refuseMisspeltKeys } from './spelling.js';

// Ranges, because Hermes has no `\p{…}`.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it keeps out.
const LABEL = /^[^\0-\x1f\x7f-\x9f]{0,64}$/u;

/** Halves of an emoji that lack their other half. With the `u` flag, a whole pair does not match. */
const LONE_SURROGATES = /[\ud800-\udfff]/gu;

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** Rules 1 and 3: two to seven players, each with a continent of their own. */
export function seatPlayers(players: unknown): FilledOptions['players'] {
  const listed = Array.isArray(players);
  const length = listed ? players.length : players;
  if (!isBetween(length, 2, MAX_SEATS))
    failOptions('players must be a number from 2 to 7, or a list of that many.');
  const seated: Mutable<PlayerOptions>[] = [];
  for (let seat = 0; seat < length; seat++) seated.push(listed ? readPlayer(players[seat], seat) : {});
  const isFree = (continent: Continent): boolean => seated.every((player) => player.continent !== continent);
  for (const player of seated) {
    player.continent ??= CONTINENTS.find(isFree);
    const isShared = seated.some((other) => other !== player && other.continent === player.continent);
    if (isShared) failOptions(`Two players cannot share the continent ${player.continent}.`);
  }
  return seated as FilledOptions['players'];
}

function readPlayer(player: unknown, seat: Seat): PlayerOptions {
  if (!hasFields(player)) failOptions(`players[${seat}] must be an object.`);
  refuseMisspeltKeys(player, ['id', 'name', 'continent'], `players[${seat}].`);
  const { id, name, continent } = player;
  const read: Mutable<PlayerOptions> = {};
  if (id !== undefined) read.id = readLabel(id, `players[${seat}].id`);
  if (name !== undefined) read.name = readLabel(name, `players[${seat}].name`);
  if (isContinent(continent)) read.continent = continent;
  else if (continent !== undefined)
    failOptions(`players[${seat}].continent must be one of ${CONTINENTS.join(', ')}.`);
  return read;
}

/** Half an emoji, as left by cutting a name short, becomes U+FFFD: databases refuse JSON that holds one. */
function readLabel(label: unknown, path: string): string {
  if (typeof label === 'string' && LABEL.test(label)) return label.replace(LONE_SURROGATES, '\uFFFD');
  failOptions(`${path} must be a string of at most 64 characters, with no control characters.`);
}
