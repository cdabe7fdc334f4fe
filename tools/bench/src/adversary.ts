// Searches each family for the member that beats a bot most, and prints how the bot does against a table of that member.
import { parseArgs } from 'node:util';
import { arena, type Standing } from '@gringo/bots';
import { describeRate, runCommand } from './command.js';
import { changingRivals, HELD_OUT, make } from './opponents.js';

/** The games that each member plays in the first heat. Each heat keeps the hardest third, and triples that. */
const FIRST_HEAT = 4;

async function match(
  bot: string,
  family: string,
  member: number,
  seats: number,
  games: number,
  seed: number,
): Promise<Standing> {
  const { rivals, replace } = changingRivals(family, seats - 1, member, seed);
  const [standing] = await arena({ bots: [make(bot, seed), ...rivals], games, seed, onGame: replace });
  return standing as Standing;
}

async function hardestOf(
  bot: string,
  family: string,
  seats: number,
  members: number,
  effort: number,
): Promise<number> {
  let field = Array.from({ length: members }, (_, member) => ({ member, wins: 0 }));
  for (let games = FIRST_HEAT * effort; field.length > 1; games *= 3) {
    for (const entry of field) {
      entry.wins += (await match(bot, family, entry.member, seats, games, 1000 * games + entry.member)).wins;
    }
    field = field.sort((a, b) => a.wins - b.wins).slice(0, Math.ceil(field.length / 3));
  }
  return field[0]?.member as number;
}

runCommand(async () => {
  const { bot, against, seats, members, effort, games } = parseArgs({
    options: {
      bot: { type: 'string', default: 'search' },
      against: { type: 'string', default: Object.keys(HELD_OUT).join() },
      seats: { type: 'string', default: '4' },
      members: { type: 'string', default: '27' },
      effort: { type: 'string', default: '2' },
      games: { type: 'string', default: '200' },
    },
  }).values;
  for (const family of against.split(',')) {
    const member = await hardestOf(bot, family, Number(seats), Number(members), Number(effort));
    // The games that chose the member flatter it, so it is measured on new ones.
    const standing = await match(bot, family, member, Number(seats), Number(games), 101);
    console.log(
      `${bot} against the hardest of ${members} ${family} (number ${member}), ${games} games: wins ${describeRate(standing)}`,
    );
  }
});
