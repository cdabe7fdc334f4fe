import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRecord, replay, viewFor } from '@gringo/core';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { bid, everyonePlaces, place, randomGame, reveal } from '../../../packages/core/test/play.js';
import { drawTable } from '../src/draw.js';
import {
  alwaysFirst,
  command,
  cwd,
  env,
  expectOneLineError,
  file,
  fromRoot,
  gringo,
  saved,
  worked,
} from './command.js';

describe('play', () => {
  test.each([
    [['--players', '2', '--bots', 'hard'], /has won the game/],
    [['--players', '7', '--people', '3', '--bots', 'easy,normal', '--lang', 'ru'], /побеждает/],
    [['--people', '0'], /has won the game/],
  ])('%j plays to the end through pipes, and repeats with a seed', (flags, ending) => {
    const [first, second] = [1, 2].map(() => gringo(['play', '--seed', '1', ...flags], alwaysFirst));
    expect([first.status, first.stderr]).toEqual([0, '']);
    expect(first.stdout).toMatch(ending);
    expect(first.stdout).not.toContain('\u001b');
    expect(second.stdout).toBe(first.stdout);
  });

  test('a wrong answer is asked again, and the end of input stops the game', () => {
    const { stdout, stderr, status } = gringo(['play'], 'x\n9\n\n');
    expect(stdout.match(/Type a number from 1 to 2/g)).toHaveLength(3);
    expect([stderr, status]).toEqual(['The game was stopped before its end.\n', 1]);
  });

  test('a killed game has every move that it showed, and resumes with the same bots', async () => {
    const flags = [
      'play',
      '--players',
      '3',
      '--bots',
      'easy,normal',
      '--save',
      'killed.json',
      '--delay',
      '20',
    ];
    const child = spawn(process.execPath, [command, ...flags], { cwd, env });
    let shown = '';
    child.stdout.on('data', (text) => {
      shown += text;
    });
    const placements = () => shown.match(/ places? .* face down/g)?.length ?? 0;
    child.stdin.write(alwaysFirst);
    await vi.waitFor(() => expect(placements()).toBeGreaterThan(3), { timeout: 30_000, interval: 5 });
    child.kill('SIGKILL');
    await once(child, 'close');

    const { moves } = saved('killed.json');
    expect(moves.filter((move) => move.type === 'place').length).toBeGreaterThanOrEqual(placements());
    expect(gringo(['play', '--resume', 'killed.json'], alwaysFirst).status).toBe(0);
    expect(saved('killed.json').moves.slice(0, moves.length)).toEqual(moves);
    expect(saved('killed.json').meta).toEqual({ bots: [null, 'easy', 'normal'] });
    expect(viewFor(replay(saved('killed.json')).state, 0).phase).toBe('victory');
  });

  test('--save replaces no file unasked', () => {
    file('other.json', 'another game');
    expectOneLineError(gringo(['play', '--save', 'other.json']), /exists.*--force/);
    expectOneLineError(gringo(['play', '--resume', worked, '--save', 'other.json']), /exists/);
    expect(readFileSync(join(cwd, 'other.json'), 'utf8')).toBe('another game');
    gringo(['play', '--save', 'other.json', '--force']);
    expect(saved('other.json').moves).toEqual([]);
  });

  test('a game stops rather than overwrite what another program put in its file', async () => {
    const child = spawn(process.execPath, [command, 'play', '--save', 'shared.json'], { cwd, env });
    await once(child.stdout, 'data');
    file('shared.json', 'another game');
    child.stdin.end(alwaysFirst);
    const [message] = await once(child.stderr, 'data');
    expect(String(message)).toMatch(/Another program has changed the file/);
    expect(readFileSync(join(cwd, 'shared.json'), 'utf8')).toBe('another game');
  });

  test("another app's meta is kept, and its deadline moves for nobody", () => {
    const record = { ...makeRecord({ players: 2, seed: 1 }, []), deadline: 1, meta: { room: 'a' } };
    gringo(['play', '--resume', file('online.json', JSON.stringify(record))]);
    expect(saved('online.json')).toMatchObject({ moves: [], meta: { room: 'a', bots: [null, 'normal'] } });
  });

  test('--penalty skull is stored, explained and played, and a resumed game keeps it', () => {
    const { stdout } = gringo(
      ['play', '--people', '2', '--penalty', 'skull', '--save', 'skull.json'],
      '2\n1\n3\n1\n',
    );
    expect(stdout).toContain("Skull's penalty");
    expect(stdout).toMatch(/1\. Give up a Day\.\n {2}2\. Give up a Night\./);
    gringo(['play', '--resume', 'skull.json'], '2\n');
    expect(saved('skull.json')).toMatchObject({ version: 2, options: { rules: { penalty: 'skull' } } });
    expect(replay(saved('skull.json')).events).toContainEqual({
      type: 'cardLost',
      seat: 0,
      picker: 0,
      face: 'night',
    });
  });

  test.each([
    ['en', ' Resign \r\n'],
    ['ru', 'сдаться'],
  ])('in %s, %j resigns, and the bots finish the game', (lang, answer) => {
    const { status } = gringo(['play', '--lang', lang, '--save', 'resigned.json', '--force'], answer);
    expect([status, saved('resigned.json').resignations]).toEqual([0, [{ seat: 0, at: 0 }]]);
    expect(replay(saved('resigned.json')).events.at(-1).type).toBe('gameWon');
  });

  test('one person is told of their own moves as "you"', () => {
    expect(gringo(['play'], '2\n').stdout).toContain('You place a Night face down.');
  });

  test('the largest table fits 80 columns', () => {
    const players = Array(7).fill({ name: '鳥'.repeat(64) });
    for (const { after } of randomGame(
      { players, seed: 1, rules: { days: 7, toucansToWin: 5 } },
      1,
    ).steps.slice(0, 60)) {
      for (const line of drawTable(viewFor(after, 0), 'ru'))
        expect(stringWidth(line)).toBeLessThanOrEqual(80);
    }
  });
});

describe('released commands', () => {
  const fixture = (name) => readFileSync(fromRoot(`packages/cli/test/records/${name}`), 'utf8');

  test.each([
    ['7305c26', 'released-game.json', 'Юг 🦜 places'],
    ['6233263', '6233263-game.json', "West's turn"],
  ])('a game that %s saved opens, and plays on with the same people and bots', (_, name, line) => {
    const before = JSON.parse(fixture(name));
    const { status, stdout } = gringo(['play', '--resume', file(name, fixture(name))], alwaysFirst);
    expect([status, stdout]).toEqual([0, expect.stringContaining(line)]);
    const after = saved(name);
    expect({ ...after, moves: after.moves.slice(0, before.moves.length) }).toEqual(before);
    expect(replay(after).events.at(-1).type).toBe('gameWon');
  });

  test('a script that answers by number, at times too high a one, saves the same bytes', () => {
    const script = JSON.parse(fixture('released-script.json'));
    const { status } = gringo(
      ['play', ...script.flags, '--save', 'script.json'],
      script.answers.replaceAll(' ', '\n'),
    );
    expect([status, readFileSync(join(cwd, 'script.json'), 'utf8')]).toEqual([0, script.saved]);
  });
});

describe('replay', () => {
  test('tells the worked auction as the rulebook does', () => {
    const { stdout } = gringo(['replay', worked]);
    expect(stdout).toContain('10. Africa bids 5.');
    expect(stdout).toMatch(/Africa.s turn: turn over their own top card\. Days found: 0 of 5\.\n$/);
  });

  test('tells resignations, time-outs and stand-ins, and numbers only the moves', () => {
    const options = { players: 3, seed: 1, rules: { penalty: 'skull' }, startPosition: [{}, { toucans: 1 }] };
    const moves = [
      ...everyonePlaces(3, 'night'),
      bid(0, 3),
      reveal(0, 0),
      { type: 'discard', seat: 0, index: 1 },
    ];
    const record = { ...makeRecord(options, moves, [{ seat: 2, at: 6 }]), timeouts: [1], standIns: [2] };
    const name = file('all.json', JSON.stringify(record));
    expect(gringo(['replay', name]).stdout).toMatchSnapshot();
    expect(gringo(['replay', name, '--as', '0']).stdout).toMatch(/6\. South America .* a Night/);
  });

  test("shows no face to a spectator, and a seat's own to that seat", () => {
    const faces = (...flags) =>
      JSON.parse(gringo(['replay', worked, '--json', ...flags]).stdout)
        .events.slice(0, 2)
        .map((event) => event.face);
    expect([faces(), faces('--as', '1')]).toEqual([
      [null, null],
      [null, 'day'],
    ]);
  });

  const text = JSON.stringify(makeRecord({ players: [{ name: 'Тукан 🦜' }, {}], seed: 1 }, []), null, 4);
  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16 LE', Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads a game saved with %s', (_, contents) => {
    const { stdout } = gringo(['replay', file('variant.json', contents)]);
    expect(stdout).toMatch(/Тукан 🦜.s turn: place a card\.\n$/);
  });

  test('names the cause when UTF-16 has no mark', () => {
    const { stderr } = gringo(['replay', file('variant.json', Buffer.from(text, 'utf16le'))]);
    expect(stderr).toContain('byte-order mark');
  });
});

describe('review', () => {
  // Both are a Toucan from winning. Seat 0 has two Days down, yet lets a bid of 1 stand.
  const options = { players: 2, seed: 1, firstSeat: 1, startPosition: [{ toucans: 1 }, { toucans: 1 }] };
  const moves = [place(1), place(0), place(1), place(0), bid(1, 1), { type: 'pass', seat: 0 }];
  const record = { ...makeRecord(options, moves), meta: { bots: [null, 'easy'] } };
  const name = file('blunder.json', JSON.stringify(record));

  test("graphs the only person's chances, and marks the costly choice with a better one", () => {
    const { seat, choices } = JSON.parse(gringo(['review', name, '--json']).stdout);
    expect([seat, choices.map(({ at }) => at)]).toEqual([0, [1, 3, 5]]);
    const { stdout, stderr } = gringo(['review', name, '--as', '0']);
    const { win, loss } = choices[2];
    expect(stdout).toMatch(new RegExp(`6\\. [█░]{20} +${Math.round(win * 100)}% ! Pass\\.`));
    const [played, better] = stdout
      .replace(/\s+/g, ' ')
      .split(/ 6\. Played \d+% /)[1]
      .split(' Better ');
    const { best, analysis } = choices[2];
    const success = Math.round(100 * analysis.moves[0].success);
    expect(played).toBe(
      `Pass. This passes up a bid of ${best.amount}, which earns a Toucan ${success}% of the time if it stands. Europe wins the game if their bid stands and succeeds.`,
    );
    expect(better).toMatch(new RegExp(`^${Math.round((win + loss) * 100)}% Bid ${best.amount}\\. You`));
    expect(stderr).toBe('');
  });

  test('says so if the seat has had no choice', () => {
    const empty = file('empty.json', JSON.stringify({ ...record, moves: [] }));
    expect(gringo(['review', empty, '--as', '1']).stdout).toBe(
      'Europe has made no real choice in this game.\n',
    );
  });
});

test('simulate plays the penalty that it is given', () => {
  const flags = ['simulate', '--games', '60', '--bots', 'easy', '--seed', '1'];
  expect(gringo([...flags, '--penalty', 'gringo']).stdout).toBe(gringo(flags).stdout);
  expect(gringo([...flags, '--penalty', 'skull']).stdout).not.toBe(gringo(flags).stdout);
});

test('simulate reports win rates with intervals, and repeats with a seed', () => {
  const flags = ['simulate', '--games', '30', '--bots', 'heuristic,easy,easy', '--seed', '1'];
  const { results } = JSON.parse(gringo([...flags, '--json']).stdout);
  expect(results.map((result) => result.bot)).toEqual(['normal', 'easy', 'easy']);
  expect(results.reduce((sum, result) => sum + result.wins, 0)).toBe(30);
  expect(gringo(flags).stdout).toMatch(new RegExp(`1\\. normal +${results[0].wins} +[\\d.]+% +[\\d.]+% to `));
});

test('--help has examples, and --version is the package version', () => {
  expect(gringo(['--help']).stdout).toContain('Examples:');
  expect(gringo(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).version,
  );
});

const illegal = JSON.stringify(makeRecord({ players: 2, seed: 1 }, [{ type: 'pass', seat: 0 }]));
test.each([
  [['play', '--player', '3'], /unknown option '--player'/],
  [['play', '--\u001b[2J\n'], /unknown option '--\\u001b\[2J\\u000a'/],
  [['play', '--players', '8'], /2 to 7/],
  [['play', '--players', '2', '--people', '3'], /--people is 3/],
  [['play', '--names', 'a\u001bb'], /control characters/],
  [['play', '--bots', 'constructor'], /easy, normal or hard/],
  [['play', '--lang', 'de'], /en, ru/],
  [['play', '--save', 'nowhere/game.json'], /cannot save nowhere.game.json: no such file/],
  [['play', '--resume', worked, '--seed', '1'], /cannot be used with/],
  [['simulate', '--games', '0'], /whole number from 1/],
  [['simulate', '--players', '2', '--bots', 'easy,easy,easy'], /3 bots/],
  [['replay', 'missing\u0007.json'], /missing\\u0007.json: no such file/],
  [['replay', '.'], /directory/],
  [['replay', file('cut.json', '{"format":\u001b')], /not valid JSON/],
  [['replay', file('latin.json', Buffer.from([0x7b, 0xe9, 0x7d]))], /not UTF-8/],
  [['replay', file('illegal.json', illegal)], /Move 1 \(wrong-phase\)/],
  [['replay', worked, '--as', '6'], /0 to 5/],
  [['play', '--penalty', 'harsh'], /gringo, skull/],
  [['play', '--resume', worked, '--penalty', 'skull'], /cannot be used with/],
  [['review', worked], /--as 0/],
  [['review', worked, '--as', '6'], /0 to 5/],
  [['review', 'cut.json', '--as', '0'], /not valid JSON/],
])('%j gives one line that names the cause', (args, cause) => {
  expectOneLineError(gringo(args), cause);
});
