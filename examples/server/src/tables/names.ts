import { createGame, type PlayerOptions, type Seat, viewFor } from '@gringo/core';
import { playerName } from '@gringo/core/text';
import { LIMITS } from '../protocol/messages.js';

/** The last is the blank Braille pattern. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\s\u2800]/gu;

/** Letters that look like the Latin ones below them, as capitals or as small letters. */
const LOOK_ALIKE = 'авекмнорстухіαβεζηικμνορτυχ';
const LATIN = 'abekmhopctyxiabezhikmnoptyx';

/** The log calls the reader this. */
const RESERVED = ['You', 'Вы'];

/**
 * The name that a newcomer gets at a seat: the one they asked for, with a number after it if it could be taken
 * for another seat's. Bots and unnamed people go by their continents, so those count as taken too. Gives
 * nothing for a name with nothing to see in it.
 */
export function distinctName(
  wanted: string,
  seat: Seat,
  players: readonly PlayerOptions[],
): string | undefined {
  // A mark that turns the text round would let a name be drawn as any other. Half an emoji goes too.
  const name = wanted.replace(/[\p{Bidi_Control}\p{Cs}]/gu, '').trim();
  if (!/\P{M}/u.test(appearanceOf(name))) return undefined;
  const unnamed = viewFor(
    createGame({ players: players.map(({ continent }) => ({ continent })) }),
    'spectator',
  );
  const others = players.flatMap((player, other) =>
    other === seat
      ? []
      : [player.name ?? '', playerName(other, unnamed, 'en'), playerName(other, unnamed, 'ru')],
  );
  const taken = new Set([...others, ...RESERVED].map(appearanceOf));
  let candidate = name;
  for (let number = 2; taken.has(appearanceOf(candidate)); number++)
    candidate = `${[...name].slice(0, LIMITS.nameLength - ` ${number}`.length).join('')} ${number}`;
  return candidate;
}

/** The same for two names that a reader could mistake for each other. */
function appearanceOf(name: string): string {
  const letters = [...name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase()];
  return letters.map((letter) => LATIN[LOOK_ALIKE.indexOf(letter)] ?? letter).join('');
}
